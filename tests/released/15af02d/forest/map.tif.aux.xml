<PAMDataset>
  <PAMRasterBand band="1">
    <Description>Class</Description>
    <GDALRasterAttributeTable tableType="thematic">
      <FieldDefn index="0">
        <Name>Value</Name>
        <Type typeAsString="Integer">0</Type>
        <Usage usageAsString="MinMax">5</Usage>
      </FieldDefn>
      <FieldDefn index="1">
        <Name>Class</Name>
        <Type typeAsString="String">2</Type>
        <Usage usageAsString="Name">2</Usage>
      </FieldDefn>
      <FieldDefn index="2">
        <Name>Red</Name>
        <Type typeAsString="Integer">0</Type>
        <Usage usageAsString="Red">6</Usage>
      </FieldDefn>
      <FieldDefn index="3">
        <Name>Green</Name>
        <Type typeAsString="Integer">0</Type>
        <Usage usageAsString="Green">7</Usage>
      </FieldDefn>
      <FieldDefn index="4">
        <Name>Blue</Name>
        <Type typeAsString="Integer">0</Type>
        <Usage usageAsString="Blue">8</Usage>
      </FieldDefn>
      <FieldDefn index="5">
        <Name>Alpha</Name>
        <Type typeAsString="Integer">0</Type>
        <Usage usageAsString="Alpha">9</Usage>
      </FieldDefn>
      <Row index="0">
        <F>1</F>
        <F>crop</F>
        <F>207</F>
        <F>155</F>
        <F>35</F>
        <F>255</F>
      </Row>
      <Row index="1">
        <F>2</F>
        <F>forest</F>
        <F>55</F>
        <F>119</F>
        <F>75</F>
        <F>255</F>
      </Row>
      <Row index="2">
        <F>3</F>
        <F>water</F>
        <F>58</F>
        <F>125</F>
        <F>201</F>
        <F>255</F>
      </Row>
    </GDALRasterAttributeTable>
  </PAMRasterBand>
</PAMDataset>
