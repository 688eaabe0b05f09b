<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.44.7-Solothurn" styleCategories="Symbology|Labeling|Fields|Forms|AttributeTable" labelsEnabled="0">
 <renderer-v2 referencescale="-1" enableorderby="0" forceraster="0" symbollevels="0" type="RuleRenderer">
  <rules key="{2ac834ae-a68b-468b-a477-98a1f6018435}">
   <rule filter="coalesce(trim(&quot;label&quot;), '') = ''" key="{2df7a623-aaac-475e-8496-e16e6ee93724}" symbol="0" label="To label"/>
   <rule filter="ELSE" key="{5c659065-5ffa-4598-8ef8-2b59aef8aa07}" symbol="1" label="Labelled"/>
  </rules>
  <symbols>
   <symbol is_animated="0" frame_rate="10" force_rhr="0" alpha="1" name="0" clip_to_extent="1" type="marker">
    <data_defined_properties>
     <Option type="Map">
      <Option value="" name="name" type="QString"/>
      <Option name="properties"/>
      <Option value="collection" name="type" type="QString"/>
     </Option>
    </data_defined_properties>
    <layer enabled="1" locked="0" class="SimpleMarker" pass="0" id="{853bc49d-2faf-4a26-bb64-334a41122591}">
     <Option type="Map">
      <Option value="0" name="angle" type="QString"/>
      <Option value="square" name="cap_style" type="QString"/>
      <Option value="0,0,0,0,rgb:0,0,0,0" name="color" type="QString"/>
      <Option value="1" name="horizontal_anchor_point" type="QString"/>
      <Option value="bevel" name="joinstyle" type="QString"/>
      <Option value="circle" name="name" type="QString"/>
      <Option value="0,0" name="offset" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="offset_map_unit_scale" type="QString"/>
      <Option value="MM" name="offset_unit" type="QString"/>
      <Option value="35,35,35,255,rgb:0.1372549,0.1372549,0.1372549,1" name="outline_color" type="QString"/>
      <Option value="solid" name="outline_style" type="QString"/>
      <Option value="0.9" name="outline_width" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="outline_width_map_unit_scale" type="QString"/>
      <Option value="MM" name="outline_width_unit" type="QString"/>
      <Option value="diameter" name="scale_method" type="QString"/>
      <Option value="3.4" name="size" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="size_map_unit_scale" type="QString"/>
      <Option value="MM" name="size_unit" type="QString"/>
      <Option value="1" name="vertical_anchor_point" type="QString"/>
     </Option>
     <data_defined_properties>
      <Option type="Map">
       <Option value="" name="name" type="QString"/>
       <Option name="properties"/>
       <Option value="collection" name="type" type="QString"/>
      </Option>
     </data_defined_properties>
    </layer>
    <layer enabled="1" locked="0" class="SimpleMarker" pass="0" id="{68d57d5c-c451-42ff-9025-248d977959cd}">
     <Option type="Map">
      <Option value="0" name="angle" type="QString"/>
      <Option value="square" name="cap_style" type="QString"/>
      <Option value="0,0,0,0,rgb:0,0,0,0" name="color" type="QString"/>
      <Option value="1" name="horizontal_anchor_point" type="QString"/>
      <Option value="bevel" name="joinstyle" type="QString"/>
      <Option value="circle" name="name" type="QString"/>
      <Option value="0,0" name="offset" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="offset_map_unit_scale" type="QString"/>
      <Option value="MM" name="offset_unit" type="QString"/>
      <Option value="255,216,0,255,rgb:1,0.8470588,0,1" name="outline_color" type="QString"/>
      <Option value="solid" name="outline_style" type="QString"/>
      <Option value="0.5" name="outline_width" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="outline_width_map_unit_scale" type="QString"/>
      <Option value="MM" name="outline_width_unit" type="QString"/>
      <Option value="diameter" name="scale_method" type="QString"/>
      <Option value="3.4" name="size" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="size_map_unit_scale" type="QString"/>
      <Option value="MM" name="size_unit" type="QString"/>
      <Option value="1" name="vertical_anchor_point" type="QString"/>
     </Option>
     <data_defined_properties>
      <Option type="Map">
       <Option value="" name="name" type="QString"/>
       <Option name="properties"/>
       <Option value="collection" name="type" type="QString"/>
      </Option>
     </data_defined_properties>
    </layer>
   </symbol>
   <symbol is_animated="0" frame_rate="10" force_rhr="0" alpha="1" name="1" clip_to_extent="1" type="marker">
    <data_defined_properties>
     <Option type="Map">
      <Option value="" name="name" type="QString"/>
      <Option name="properties"/>
      <Option value="collection" name="type" type="QString"/>
     </Option>
    </data_defined_properties>
    <layer enabled="1" locked="0" class="SimpleMarker" pass="0" id="{341effbc-5870-4353-9640-aed866c02d83}">
     <Option type="Map">
      <Option value="0" name="angle" type="QString"/>
      <Option value="square" name="cap_style" type="QString"/>
      <Option value="0,0,0,0,rgb:0,0,0,0" name="color" type="QString"/>
      <Option value="1" name="horizontal_anchor_point" type="QString"/>
      <Option value="bevel" name="joinstyle" type="QString"/>
      <Option value="circle" name="name" type="QString"/>
      <Option value="0,0" name="offset" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="offset_map_unit_scale" type="QString"/>
      <Option value="MM" name="offset_unit" type="QString"/>
      <Option value="35,35,35,255,rgb:0.1372549,0.1372549,0.1372549,1" name="outline_color" type="QString"/>
      <Option value="solid" name="outline_style" type="QString"/>
      <Option value="0.9" name="outline_width" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="outline_width_map_unit_scale" type="QString"/>
      <Option value="MM" name="outline_width_unit" type="QString"/>
      <Option value="diameter" name="scale_method" type="QString"/>
      <Option value="3.4" name="size" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="size_map_unit_scale" type="QString"/>
      <Option value="MM" name="size_unit" type="QString"/>
      <Option value="1" name="vertical_anchor_point" type="QString"/>
     </Option>
     <data_defined_properties>
      <Option type="Map">
       <Option value="" name="name" type="QString"/>
       <Option name="properties"/>
       <Option value="collection" name="type" type="QString"/>
      </Option>
     </data_defined_properties>
    </layer>
    <layer enabled="1" locked="0" class="SimpleMarker" pass="0" id="{fa55dd2e-f558-4525-ac83-6ef22e1c81f8}">
     <Option type="Map">
      <Option value="0" name="angle" type="QString"/>
      <Option value="square" name="cap_style" type="QString"/>
      <Option value="0,0,0,0,rgb:0,0,0,0" name="color" type="QString"/>
      <Option value="1" name="horizontal_anchor_point" type="QString"/>
      <Option value="bevel" name="joinstyle" type="QString"/>
      <Option value="circle" name="name" type="QString"/>
      <Option value="0,0" name="offset" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="offset_map_unit_scale" type="QString"/>
      <Option value="MM" name="offset_unit" type="QString"/>
      <Option value="0,229,255,255,rgb:0,0.8980392,1,1" name="outline_color" type="QString"/>
      <Option value="solid" name="outline_style" type="QString"/>
      <Option value="0.5" name="outline_width" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="outline_width_map_unit_scale" type="QString"/>
      <Option value="MM" name="outline_width_unit" type="QString"/>
      <Option value="diameter" name="scale_method" type="QString"/>
      <Option value="3.4" name="size" type="QString"/>
      <Option value="3x:0,0,0,0,0,0" name="size_map_unit_scale" type="QString"/>
      <Option value="MM" name="size_unit" type="QString"/>
      <Option value="1" name="vertical_anchor_point" type="QString"/>
     </Option>
     <data_defined_properties>
      <Option type="Map">
       <Option value="" name="name" type="QString"/>
       <Option name="properties"/>
       <Option value="collection" name="type" type="QString"/>
      </Option>
     </data_defined_properties>
    </layer>
   </symbol>
  </symbols>
  <data-defined-properties>
   <Option type="Map">
    <Option value="" name="name" type="QString"/>
    <Option name="properties"/>
    <Option value="collection" name="type" type="QString"/>
   </Option>
  </data-defined-properties>
 </renderer-v2>
 <selection mode="Default">
  <selectionColor invalid="1"/>
 </selection>
 <blendMode>0</blendMode>
 <featureBlendMode>0</featureBlendMode>
 <fieldConfiguration>
  <field name="point" configurationFlags="NoFlag">
   <editWidget type="">
    <config>
     <Option/>
    </config>
   </editWidget>
  </field>
  <field name="label" configurationFlags="NoFlag">
   <editWidget type="ValueMap">
    <config>
     <Option type="Map">
      <Option name="map" type="List">
       <Option type="Map">
        <Option value="{2839923C-8B7D-419E-B84B-CA2FE9B80EC7}" name="" type="QString"/>
       </Option>
       <Option type="Map">
        <Option value="crop" name="crop" type="QString"/>
       </Option>
       <Option type="Map">
        <Option value="forest" name="forest" type="QString"/>
       </Option>
       <Option type="Map">
        <Option value="water" name="water" type="QString"/>
       </Option>
       <Option type="Map">
        <Option value="another class" name="another class" type="QString"/>
       </Option>
      </Option>
     </Option>
    </config>
   </editWidget>
  </field>
  <field name="stratum" configurationFlags="NoFlag">
   <editWidget type="Hidden">
    <config>
     <Option/>
    </config>
   </editWidget>
  </field>
  <field name="map_class" configurationFlags="NoFlag">
   <editWidget type="Hidden">
    <config>
     <Option/>
    </config>
   </editWidget>
  </field>
  <field name="stratum_ha" configurationFlags="NoFlag">
   <editWidget type="Hidden">
    <config>
     <Option/>
    </config>
   </editWidget>
  </field>
  <field name="stratum_px" configurationFlags="NoFlag">
   <editWidget type="Hidden">
    <config>
     <Option/>
    </config>
   </editWidget>
  </field>
  <field name="stratum_n" configurationFlags="NoFlag">
   <editWidget type="Hidden">
    <config>
     <Option/>
    </config>
   </editWidget>
  </field>
  <field name="total_px" configurationFlags="NoFlag">
   <editWidget type="Hidden">
    <config>
     <Option/>
    </config>
   </editWidget>
  </field>
 </fieldConfiguration>
 <aliases>
  <alias field="point" index="0" name=""/>
  <alias field="label" index="1" name=""/>
  <alias field="stratum" index="2" name=""/>
  <alias field="map_class" index="3" name=""/>
  <alias field="stratum_ha" index="4" name=""/>
  <alias field="stratum_px" index="5" name=""/>
  <alias field="stratum_n" index="6" name=""/>
  <alias field="total_px" index="7" name=""/>
 </aliases>
 <defaults>
  <default expression="" applyOnUpdate="0" field="point"/>
  <default expression="" applyOnUpdate="0" field="label"/>
  <default expression="" applyOnUpdate="0" field="stratum"/>
  <default expression="" applyOnUpdate="0" field="map_class"/>
  <default expression="" applyOnUpdate="0" field="stratum_ha"/>
  <default expression="" applyOnUpdate="0" field="stratum_px"/>
  <default expression="" applyOnUpdate="0" field="stratum_n"/>
  <default expression="" applyOnUpdate="0" field="total_px"/>
 </defaults>
 <constraints>
  <constraint exp_strength="0" field="point" notnull_strength="0" unique_strength="0" constraints="0"/>
  <constraint exp_strength="0" field="label" notnull_strength="0" unique_strength="0" constraints="0"/>
  <constraint exp_strength="0" field="stratum" notnull_strength="0" unique_strength="0" constraints="0"/>
  <constraint exp_strength="0" field="map_class" notnull_strength="0" unique_strength="0" constraints="0"/>
  <constraint exp_strength="0" field="stratum_ha" notnull_strength="0" unique_strength="0" constraints="0"/>
  <constraint exp_strength="0" field="stratum_px" notnull_strength="0" unique_strength="0" constraints="0"/>
  <constraint exp_strength="0" field="stratum_n" notnull_strength="0" unique_strength="0" constraints="0"/>
  <constraint exp_strength="0" field="total_px" notnull_strength="0" unique_strength="0" constraints="0"/>
 </constraints>
 <constraintExpressions>
  <constraint desc="" field="point" exp=""/>
  <constraint desc="" field="label" exp=""/>
  <constraint desc="" field="stratum" exp=""/>
  <constraint desc="" field="map_class" exp=""/>
  <constraint desc="" field="stratum_ha" exp=""/>
  <constraint desc="" field="stratum_px" exp=""/>
  <constraint desc="" field="stratum_n" exp=""/>
  <constraint desc="" field="total_px" exp=""/>
 </constraintExpressions>
 <expressionfields/>
 <attributetableconfig actionWidgetStyle="dropDown" sortExpression="" sortOrder="0">
  <columns>
   <column name="point" hidden="0" width="-1" type="field"/>
   <column name="label" hidden="0" width="-1" type="field"/>
   <column name="stratum" hidden="1" width="-1" type="field"/>
   <column name="map_class" hidden="1" width="-1" type="field"/>
   <column name="stratum_ha" hidden="1" width="-1" type="field"/>
   <column name="stratum_px" hidden="1" width="-1" type="field"/>
   <column name="stratum_n" hidden="1" width="-1" type="field"/>
   <column name="total_px" hidden="1" width="-1" type="field"/>
   <column hidden="1" width="-1" type="actions"/>
  </columns>
 </attributetableconfig>
 <conditionalstyles>
  <rowstyles/>
  <fieldstyles/>
 </conditionalstyles>
 <storedexpressions/>
 <editform tolerant="1"></editform>
 <editforminit/>
 <editforminitcodesource>0</editforminitcodesource>
 <editforminitfilepath></editforminitfilepath>
 <editforminitcode><![CDATA[]]></editforminitcode>
 <featformsuppress>0</featformsuppress>
 <editorlayout>generatedlayout</editorlayout>
 <editable/>
 <labelOnTop/>
 <reuseLastValue/>
 <dataDefinedFieldProperties/>
 <widgets/>
 <layerGeometryType>0</layerGeometryType>
</qgis>
<!-- Written by Spectravox, and replaced with its layer. -->