<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-po-header-last_translator>Machine-translated by a language model, and not reviewed by a native speaker</extra-po-header-last_translator>
  <context>
    <name>Spectravox</name>
    <message>
      <source>%v of %m labelled</source>
      <translation>%v de %m etiquetados</translation>
    </message>
    <message>
      <source>0 is a class of the map, but in {name} it may mean no label: set the reference's nodata to 0 if it does, or to an unused value such as 255.</source>
      <translation>0 es una clase del mapa, pero en {name} puede significar sin etiqueta: si es así, fije en 0 el valor sin datos de la referencia; si no, en un valor que no se use, como 255.</translation>
    </message>
    <message>
      <source>0.3 to 0.5: unusual</source>
      <translation>0,3 a 0,5: inusual</translation>
    </message>
    <message>
      <source>0.5 to 0.94: unlike any ROI</source>
      <translation>0,5 a 0,94: distinto de todas las ROI</translation>
    </message>
    <message>
      <source>0.94 to 1: far from any ROI</source>
      <translation>0,94 a 1: lejos de todas las ROI</translation>
    </message>
    <message>
      <source>1 suits the number of pixels. Less shows more detail, and more noise.</source>
      <translation>1 se ajusta al número de píxeles. Un valor menor muestra más detalle y más ruido.</translation>
    </message>
    <message>
      <source>2D</source>
      <translation>2D</translation>
    </message>
    <message>
      <source>3D</source>
      <translation>3D</translation>
    </message>
    <message>
      <source>3D,histogram,isosurface,scatter plot,PCA,netCDF,glTF</source>
      <translation>3D,histograma,isosuperficie,dispersión,PCA,ACP,netCDF,glTF</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Intervalo del 95%</translation>
    </message>
    <message>
      <source>A CSV file or spreadsheet. A row may list several clusters, such as 1, 4-6.</source>
      <translation>Un archivo CSV o una hoja de cálculo. Una fila puede indicar varios clústeres, como 1, 4-6.</translation>
    </message>
    <message>
      <source>A Dask cluster</source>
      <translation>Un clúster de Dask</translation>
    </message>
    <message>
      <source>A Dask worker lacks the package {name}: install it on all of them.</source>
      <translation>A un nodo de trabajo de Dask le falta el paquete {name}: instálelo en todos.</translation>
    </message>
    <message>
      <source>A Dask worker lacks the pretrained model {name}: give it as a folder on shared storage, under the same path on every machine.</source>
      <translation>A un trabajador de Dask le falta el modelo preentrenado {name}: indíquelo como una carpeta en un almacenamiento compartido, con la misma ruta en todas las máquinas.</translation>
    </message>
    <message>
      <source>A VRT also needs the files that it lists, so move them with it.</source>
      <translation>Un VRT también necesita los archivos que enumera, así que muévalos con él.</translation>
    </message>
    <message>
      <source>A class takes the map's nodata value as its code, so nodata is now {code}. To remove a class, recode it as “nodata”.</source>
      <translation>Una clase toma como código el valor sin datos del mapa, así que ahora sin datos es {code}. Para quitar una clase, recodifíquela como «nodata».</translation>
    </message>
    <message>
      <source>A class with more labelled pixels is trained on a random sample of this size.</source>
      <translation>Una clase con más píxeles etiquetados se entrena con una muestra aleatoria de este tamaño.</translation>
    </message>
    <message>
      <source>A class, or several taken together, such as forest, mangrove. The map then shows only where it was lost, gained, stable or absent.</source>
      <translation>Una clase, o varias tomadas en conjunto, como bosque, manglar. El mapa muestra entonces solo dónde se perdió, se ganó, se mantuvo o estuvo ausente.</translation>
    </message>
    <message>
      <source>A classifier ({method}) was trained on {pixels:,} labelled pixels of {classes} classes, in {bands} bands of {scene}.</source>
      <translation>Se entrenó un clasificador ({method}) con {pixels:,} píxeles etiquetados de {classes} clases, en {bands} bandas de {scene}.</translation>
    </message>
    <message>
      <source>A classifier that sees only position is right for {accuracy}, so the model has learned what the classes look like, and not just where they lie.</source>
      <translation>Un clasificador que solo ve la posición acierta el {accuracy}, así que el modelo ha aprendido qué aspecto tienen las clases, y no solo dónde están.</translation>
    </message>
    <message>
      <source>A classifier that sees only position is right for {accuracy}, so this test cannot tell learning from memorising: draw ROIs of each class in several parts of the scene.</source>
      <translation>Un clasificador que solo ve la posición acierta el {accuracy}, así que esta prueba no distingue aprender de memorizar: dibuje ROI de cada clase en varias partes de la escena.</translation>
    </message>
    <message>
      <source>A file saved by training, classifying, clustering or compressing.</source>
      <translation>Un archivo guardado al entrenar, clasificar, agrupar o comprimir.</translation>
    </message>
    <message>
      <source>A fixed legend needs labels. With a table, give the codes in the table.</source>
      <translation>Una leyenda fija necesita etiquetas. Si usa una tabla, indique los códigos en ella.</translation>
    </message>
    <message>
      <source>A guess, for the target standard error. A worse map needs more points.</source>
      <translation>Un valor aproximado, para el error estándar objetivo. Un mapa peor necesita más puntos.</translation>
    </message>
    <message>
      <source>A later value times the gain, plus the offset, is in the earlier image's units. The correlation is of unchanged land: the lower it is, the larger a change must be to show.</source>
      <translation>Un valor posterior por la ganancia, más el sesgo, queda en las unidades de la imagen anterior. La correlación es la del terreno sin cambios: cuanto más baja, mayor debe ser un cambio para notarse.</translation>
    </message>
    <message>
      <source>A layer cannot be saved as {name}: use .gpkg, .shp or .geojson.</source>
      <translation>No se puede guardar una capa como {name}: use .gpkg, .shp o .geojson.</translation>
    </message>
    <message>
      <source>A layer for each class</source>
      <translation>Una capa por clase</translation>
    </message>
    <message>
      <source>A layer for each class, instead of a field</source>
      <translation>Una capa por clase, en lugar de un campo</translation>
    </message>
    <message>
      <source>A line matches where it is at most this far from one of the other layer.</source>
      <translation>Una línea coincide allí donde está como máximo a esta distancia de una de la otra capa.</translation>
    </message>
    <message>
      <source>A map from “Detect change in two images”. Only its changed pixels get a transition, and the others keep their earlier class.</source>
      <translation>Un mapa de «Detectar cambios en dos imágenes». Solo sus píxeles cambiados reciben una transición, y los demás conservan su clase anterior.</translation>
    </message>
    <message>
      <source>A model gives the axes: choose the axes “model”, or clear it.</source>
      <translation>Un modelo da los ejes: elija los ejes «model», o quítelo.</translation>
    </message>
    <message>
      <source>A name or a code. If left empty, it is the one that overlaps most.</source>
      <translation>Un nombre o un código. Si se deja vacío, es la que más se solapa.</translation>
    </message>
    <message>
      <source>A new ROI says {subject} but looks like {other}: relabel or delete it.</source>
      <translation>Una ROI nueva dice {subject} pero parece {other}: reetiquétela o elimínela.</translation>
    </message>
    <message>
      <source>A package fails to load on a Dask worker ({error}): reinstall it there.</source>
      <translation>Un paquete no se carga en un trabajador de Dask ({error}): reinstálelo allí.</translation>
    </message>
    <message>
      <source>A pixel counted in every zone that holds its centre.</source>
      <translation>Cada píxel se contó en todas las zonas que contienen su centro.</translation>
    </message>
    <message>
      <source>A pixel has {views:.1f} clear views on average. {share} of the extent has none, and is nodata.</source>
      <translation>Un píxel tiene de media {views:.1f} vistas despejadas. El {share} de la extensión no tiene ninguna y queda sin datos.</translation>
    </message>
    <message>
      <source>A polygon changes only the pixels to which the uncorrected map gives this class. An empty value means all. The default is the field “only_where”, if there is one.</source>
      <translation>Un polígono solo cambia los píxeles a los que el mapa sin corregir da esta clase. Un valor vacío significa todos. Por defecto es el campo «only_where», si existe.</translation>
    </message>
    <message>
      <source>A pretrained model</source>
      <translation>Un modelo preentrenado</translation>
    </message>
    <message>
      <source>A pretrained model needs the method auto: choose that, or clear the model.</source>
      <translation>Un modelo preentrenado necesita el método auto: elija ese método, o quite el modelo.</translation>
    </message>
    <message>
      <source>A raster for each date, band files, Sentinel-2 or Landsat downloads, folders of any of these, or one raster with a band for each date. Outputs have the CRS and the pixel size of the first.</source>
      <translation>Un ráster por fecha, archivos de bandas, descargas de Sentinel-2 o Landsat, carpetas con cualquiera de ellos, o un ráster con una banda por fecha. Las salidas tienen el SRC y el tamaño de píxel del primero.</translation>
    </message>
    <message>
      <source>A raster of class codes. 0 is unlabelled, unless it declares another nodata value.</source>
      <translation>Un ráster de códigos de clase. 0 es sin etiqueta, salvo que declare otro valor sin datos.</translation>
    </message>
    <message>
      <source>A raster that says which pixels to use. A binary mask keeps those that are not 0.</source>
      <translation>Un ráster que indica qué píxeles usar. Una máscara binaria conserva los que no son 0.</translation>
    </message>
    <message>
      <source>A raster with one band of cluster numbers.</source>
      <translation>Un ráster con una banda de números de clúster.</translation>
    </message>
    <message>
      <source>A raster with one band. Distances are metres on the ground, whatever its CRS.</source>
      <translation>Un ráster de una banda. Las distancias son metros sobre el terreno, sea cual sea su SRC.</translation>
    </message>
    <message>
      <source>A row for each class of the change map.</source>
      <translation>Una fila por cada clase del mapa de cambios.</translation>
    </message>
    <message>
      <source>A row for each class that a zone has.</source>
      <translation>Una fila por cada clase presente en una zona.</translation>
    </message>
    <message>
      <source>A row for each class.</source>
      <translation>Una fila por clase.</translation>
    </message>
    <message>
      <source>A row for each map class and reference class.</source>
      <translation>Una fila por cada clase del mapa y clase de referencia.</translation>
    </message>
    <message>
      <source>A row for each pair of classes that occurs.</source>
      <translation>Una fila por cada par de clases que aparece.</translation>
    </message>
    <message>
      <source>A row for each pair of classes, the worst first. Follow the advice in the order of its priority.</source>
      <translation>Una fila por cada par de clases, el peor primero. Siga los consejos por orden de prioridad.</translation>
    </message>
    <message>
      <source>A row for each zone, band and angle.</source>
      <translation>Una fila por cada zona, banda y ángulo.</translation>
    </message>
    <message>
      <source>A sample of each class's pixels</source>
      <translation>Una muestra de los píxeles de cada clase</translation>
    </message>
    <message>
      <source>A sample of the scene's pixels.</source>
      <translation>Una muestra de los píxeles de la escena.</translation>
    </message>
    <message>
      <source>A search area is more than {limit} pixels across: draw it smaller.</source>
      <translation>Un área de búsqueda mide más de {limit} píxeles de lado a lado: dibújela más pequeña.</translation>
    </message>
    <message>
      <source>A spectral angle needs two bands or more: add bands, or choose another method.</source>
      <translation>Un ángulo espectral necesita dos bandas o más: añada bandas o elija otro método.</translation>
    </message>
    <message>
      <source>A stratified random sample of {count:,} pixels was drawn from {map}, with its {strata} classes as strata, and from {least:,} to {most:,} points in each. Within a stratum, a pixel's chance followed its area.</source>
      <translation>Se extrajo de {map} una muestra aleatoria estratificada de {count:,} píxeles, con sus {strata} clases como estratos y entre {least:,} y {most:,} puntos en cada uno. Dentro de un estrato, la probabilidad de cada píxel fue proporcional a su área.</translation>
    </message>
    <message>
      <source>A table cannot be saved as {name}: use .csv, .xlsx, .ods or .gpkg.</source>
      <translation>No se puede guardar una tabla como {name}: use .csv, .xlsx, .ods o .gpkg.</translation>
    </message>
    <message>
      <source>A table with the columns code, name and colour. The maps of many tiles then share their codes, even where a tile lacks a class.</source>
      <translation>Una tabla con las columnas code, name y colour. Así, los mapas de muchas teselas comparten sus códigos, aunque a una tesela le falte una clase.</translation>
    </message>
    <message>
      <source>A temporary copy of the map</source>
      <translation>Una copia temporal del mapa</translation>
    </message>
    <message>
      <source>A wholly clouded tile then gives an empty map, and does not stop a batch.</source>
      <translation>Así, una tesela totalmente nublada da un mapa vacío y no detiene un proceso por lotes.</translation>
    </message>
    <message>
      <source>About {count} points a class will give wide intervals.</source>
      <translation>Unos {count} puntos por clase darán intervalos amplios.</translation>
    </message>
    <message>
      <source>Above: {bands} as red, green and blue, as they were and as restored, with one stretch. Below: the first components as colours, and where the error is large (pale).</source>
      <translation>Arriba: {bands} como rojo, verde y azul, originales y reconstruidas, con el mismo realce. Abajo: los primeros componentes como colores, y dónde es grande el error (en claro).</translation>
    </message>
    <message>
      <source>Accuracies and class areas were estimated with stratified estimators that weight each stratum by its area (Olofsson et al. 2014; Stehman 2014). The 95% intervals are the 2.5% and 97.5% quantiles of a Jeffreys posterior in each stratum, widened for errors that were not observed. The reference labels were assumed to be right.</source>
      <translation>Las exactitudes y las áreas de las clases se estimaron con estimadores estratificados que ponderan cada estrato por su área (Olofsson et al. 2014; Stehman 2014). Los intervalos del 95% son los cuantiles del 2,5% y del 97,5% de una distribución a posteriori de Jeffreys en cada estrato, ampliados por los errores no observados. Se supuso que las etiquetas de referencia eran correctas.</translation>
    </message>
    <message>
      <source>Accuracies were counted from the error matrix. The reference was not treated as a probability sample, so they do not estimate the accuracy of the whole map.</source>
      <translation>Las exactitudes se contaron en la matriz de errores. La referencia no se trató como una muestra probabilística, por lo que no estiman la exactitud de todo el mapa.</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Exactitud</translation>
    </message>
    <message>
      <source>Accuracy and areas</source>
      <translation>Exactitud y áreas</translation>
    </message>
    <message>
      <source>Accuracy by class</source>
      <translation>Exactitud por clase</translation>
    </message>
    <message>
      <source>Accuracy lost</source>
      <translation>Exactitud perdida</translation>
    </message>
    <message>
      <source>Accuracy of {map}</source>
      <translation>Exactitud de {map}</translation>
    </message>
    <message>
      <source>Accuracy, adjusted</source>
      <translation>Exactitud, ajustada</translation>
    </message>
    <message>
      <source>Accuracy, counted</source>
      <translation>Exactitud, por conteo</translation>
    </message>
    <message>
      <source>Add (Shift)</source>
      <translation>Añadir (Mayús)</translation>
    </message>
    <message>
      <source>Add ROIs</source>
      <translation>Añadir ROI</translation>
    </message>
    <message>
      <source>Add a class</source>
      <translation>Añadir una clase</translation>
    </message>
    <message>
      <source>Add a class…</source>
      <translation>Añadir una clase…</translation>
    </message>
    <message>
      <source>Add a correction</source>
      <translation>Añadir una corrección</translation>
    </message>
    <message>
      <source>Add a second class, and the map starts to follow your strokes.</source>
      <translation>Añada una segunda clase, y el mapa empezará a seguir sus trazos.</translation>
    </message>
    <message>
      <source>Add an image to the project. If each band is a file, stack them.</source>
      <translation>Añada una imagen al proyecto. Si cada banda es un archivo, apílelas.</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>Añadir archivos…</translation>
    </message>
    <message>
      <source>Add the sample's map to the project, for its exact pixels and its accuracy.</source>
      <translation>Añada al proyecto el mapa de la muestra, para ver sus píxeles exactos y evaluar su exactitud.</translation>
    </message>
    <message>
      <source>Add the selection to the ROIs</source>
      <translation>Añadir la selección a las ROI</translation>
    </message>
    <message>
      <source>Add the selection to the ROIs…</source>
      <translation>Añadir la selección a las ROI…</translation>
    </message>
    <message>
      <source>Add your first class, then paint examples of it on the map.</source>
      <translation>Añada su primera clase, y pinte ejemplos de ella en el mapa.</translation>
    </message>
    <message>
      <source>Adds every other pixel that lies inside both classes, where a map would be unsure.</source>
      <translation>Añade todos los demás píxeles que quedan dentro de ambas clases, donde un mapa sería incierto.</translation>
    </message>
    <message>
      <source>Advice</source>
      <translation>Consejo</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Después</translation>
    </message>
    <message>
      <source>Algorithm</source>
      <translation>Algoritmo</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todas</translation>
    </message>
    <message>
      <source>All ROIs lie outside the raster: check that both have the right CRS.</source>
      <translation>Todas las ROI quedan fuera del ráster: compruebe que ambos tienen el SRC correcto.</translation>
    </message>
    <message>
      <source>All classes</source>
      <translation>Todas las clases</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>All labelled pixels have the same values: check the bands and the nodata value.</source>
      <translation>Todos los píxeles etiquetados tienen los mismos valores: revise las bandas y el valor sin datos.</translation>
    </message>
    <message>
      <source>All of these are installed already.</source>
      <translation>Todos estos ya están instalados.</translation>
    </message>
    <message>
      <source>All pixels have the same values: check the bands and the nodata value.</source>
      <translation>Todos los píxeles tienen los mismos valores: revise las bandas y el valor sin datos.</translation>
    </message>
    <message>
      <source>All points are labelled.</source>
      <translation>Todos los puntos tienen etiqueta.</translation>
    </message>
    <message>
      <source>Allocation disagreement</source>
      <translation>Desacuerdo de asignación</translation>
    </message>
    <message>
      <source>Allow an image with no valid pixel</source>
      <translation>Permitir una imagen sin píxeles válidos</translation>
    </message>
    <message>
      <source>Also highlight, in yellow, every other pixel that lies inside both classes</source>
      <translation>Resaltar también, en amarillo, todos los demás píxeles que quedan dentro de ambas clases</translation>
    </message>
    <message>
      <source>Also masks the thin edges that the product's own mask misses.</source>
      <translation>Enmascara también los bordes tenues que omite la máscara del propio producto.</translation>
    </message>
    <message>
      <source>Also under 50% by one of these measures: {classes}.</source>
      <translation>También por debajo del 50% en una de estas medidas: {classes}.</translation>
    </message>
    <message>
      <source>An audit needs ROIs of at least two classes: check the class field.</source>
      <translation>Una auditoría necesita ROI de al menos dos clases: revise el campo de clase.</translation>
    </message>
    <message>
      <source>An odd number of pixels. A larger window smooths more, and loses narrow features.</source>
      <translation>Un número impar de píxeles. Una ventana mayor suaviza más y pierde los elementos estrechos.</translation>
    </message>
    <message>
      <source>An odd number of pixels. Above 1, the method also sees the mean and spread of each pixel's neighbours. The default is 3 for wps and wos, and 1 for the others. auto needs none.</source>
      <translation>Un número impar de píxeles. Por encima de 1, el método ve también la media y la dispersión de los vecinos de cada píxel. El valor predeterminado es 3 para wps y wos, y 1 para los demás. auto no lo necesita.</translation>
    </message>
    <message>
      <source>An unsupervised method ({method}) was fitted to {pixels:,} pixels in {bands} bands of {scene}, and gave {classes} clusters. They were not compared with reference data.</source>
      <translation>Se ajustó un método no supervisado ({method}) a {pixels:,} píxeles en {bands} bandas de {scene}, y dio {classes} clústeres. No se compararon con datos de referencia.</translation>
    </message>
    <message>
      <source>Another {unmapped}, or {share} of the whole area, is masked or unmapped, and no figure here describes it.</source>
      <translation>Además hay {unmapped}, el {share} del área total, bajo máscara o sin cartografiar, que ninguna de estas cifras describe.</translation>
    </message>
    <message>
      <source>Any of these, with commas between them: {names}. Or write all.</source>
      <translation>Cualquiera de estos, separados por comas: {names}. O escriba all.</translation>
    </message>
    <message>
      <source>Appended as bands. Vegetation: ndvi, evi, savi, ndre, and from red, green and blue alone ngrdi and gli. Water: ndwi, mndwi. Moisture: ndmi. Built-up land: ndbi. Bare soil: bsi. Burns: nbr. Snow: ndsi. A model computes its own.</source>
      <translation>Se añaden como bandas. Vegetación: ndvi, evi, savi, ndre y, solo con rojo, verde y azul, ngrdi y gli. Agua: ndwi, mndwi. Humedad: ndmi. Suelo edificado: ndbi. Suelo desnudo: bsi. Áreas quemadas: nbr. Nieve: ndsi. Un modelo calcula los suyos.</translation>
    </message>
    <message>
      <source>Apply a model</source>
      <translation>Aplicar un modelo</translation>
    </message>
    <message>
      <source>Apply…</source>
      <translation>Aplicar…</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Área</translation>
    </message>
    <message>
      <source>Areas</source>
      <translation>Áreas</translation>
    </message>
    <message>
      <source>Areas in {map}</source>
      <translation>Áreas en {map}</translation>
    </message>
    <message>
      <source>Areas, adjusted</source>
      <translation>Áreas, ajustadas</translation>
    </message>
    <message>
      <source>Areas, counted</source>
      <translation>Áreas, por conteo</translation>
    </message>
    <message>
      <source>As floats, in the units of the original.</source>
      <translation>En coma flotante, en las unidades del original.</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>Evaluar</translation>
    </message>
    <message>
      <source>Assess accuracy</source>
      <translation>Evaluar la exactitud</translation>
    </message>
    <message>
      <source>Assess accuracy ({count} left to label)</source>
      <translation>Evaluar la exactitud (faltan {count})</translation>
    </message>
    <message>
      <source>Assessing…</source>
      <translation>Evaluando…</translation>
    </message>
    <message>
      <source>At 0.9, each surface encloses the densest 90% of its class's pixels.</source>
      <translation>Con 0.9, cada superficie encierra el 90% más denso de los píxeles de su clase.</translation>
    </message>
    <message>
      <source>Audit ROIs</source>
      <translation>Auditar las ROI</translation>
    </message>
    <message>
      <source>Audit of {layer}</source>
      <translation>Auditoría de {layer}</translation>
    </message>
    <message>
      <source>Audited ROIs</source>
      <translation>ROI auditadas</translation>
    </message>
    <message>
      <source>Autoencoder</source>
      <translation>Autocodificador</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Automatic axes</source>
      <translation>Ejes automáticos</translation>
    </message>
    <message>
      <source>Automatic axes part the classes best by their spectra. The model also sees each pixel's surroundings.</source>
      <translation>Los ejes automáticos son los que mejor separan las clases por sus espectros. El modelo ve además el entorno de cada píxel.</translation>
    </message>
    <message>
      <source>Automatic classifier</source>
      <translation>Clasificador automático</translation>
    </message>
    <message>
      <source>Averages the pixels first. Drone images are then faster, and their maps less speckled. A model remembers it, and 0 overrides that.</source>
      <translation>Primero promedia los píxeles. Así, las imágenes de dron se procesan más rápido y sus mapas quedan menos moteados. Un modelo lo recuerda, y 0 lo anula.</translation>
    </message>
    <message>
      <source>Axes</source>
      <translation>Ejes</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <source>Band axes need three bands out of {numbers}: list them under “Bands on the axes”, or choose other axes.</source>
      <translation>Los ejes de bandas necesitan tres bandas de entre {numbers}: indíquelas en «Bandas en los ejes» o elija otros ejes.</translation>
    </message>
    <message>
      <source>Band compression</source>
      <translation>Compresión de bandas</translation>
    </message>
    <message>
      <source>Band histograms</source>
      <translation>Histogramas de las bandas</translation>
    </message>
    <message>
      <source>Band importance</source>
      <translation>Importancia de las bandas</translation>
    </message>
    <message>
      <source>Band numbers, such as red=3, nir=4, where the image does not name its bands</source>
      <translation>Números de banda, como red=3, nir=4, cuando la imagen no nombra sus bandas</translation>
    </message>
    <message>
      <source>Band numbers, such as red=3, nir=4, where wavelengths and band names do not tell. The others are blue, green, rededge, swir1 and swir2. Stacked bands count on from the image's.</source>
      <translation>Números de banda, como red=3, nir=4, cuando las longitudes de onda y los nombres de banda no lo indican. Las demás son blue, green, rededge, swir1 y swir2. Las bandas apiladas se numeran a continuación de las de la imagen.</translation>
    </message>
    <message>
      <source>Band {number}</source>
      <translation>Banda {number}</translation>
    </message>
    <message>
      <source>Band {number} of {name} is tagged as alpha but holds measurements, so it counts as data.</source>
      <translation>La banda {number} de {name} está marcada como alfa pero contiene mediciones, así que cuenta como datos.</translation>
    </message>
    <message>
      <source>Bands</source>
      <translation>Bandas</translation>
    </message>
    <message>
      <source>Bands (default: all)</source>
      <translation>Bandas (predeterminado: todas)</translation>
    </message>
    <message>
      <source>Bands for indices</source>
      <translation>Bandas para los índices</translation>
    </message>
    <message>
      <source>Bands in use, uncompressed</source>
      <translation>Bandas en uso, sin comprimir</translation>
    </message>
    <message>
      <source>Bands on the axes</source>
      <translation>Bandas en los ejes</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <source>Bend</source>
      <translation>Curva</translation>
    </message>
    <message>
      <source>Best bands</source>
      <translation>Mejores bandas</translation>
    </message>
    <message>
      <source>Binary glTF files (*.glb)</source>
      <translation>Archivos glTF binarios (*.glb)</translation>
    </message>
    <message>
      <source>Both classes to map are the same: choose two different ones.</source>
      <translation>Las dos clases a cartografiar son la misma: elija dos distintas.</translation>
    </message>
    <message>
      <source>Both lines, or both polygons, that cover the same land. The CRSs may differ.</source>
      <translation>Ambas de líneas, o ambas de polígonos, que cubran el mismo terreno. Los SRC pueden ser distintos.</translation>
    </message>
    <message>
      <source>Buffer around clouds, in metres</source>
      <translation>Margen alrededor de las nubes, en metros</translation>
    </message>
    <message>
      <source>Building class</source>
      <translation>Clase de los edificios</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>Edificios</translation>
    </message>
    <message>
      <source>By group: {groups}.</source>
      <translation>Por grupo: {groups}.</translation>
    </message>
    <message>
      <source>By map class: {strata}.</source>
      <translation>Por clase del mapa: {strata}.</translation>
    </message>
    <message>
      <source>By stratum: {strata}.</source>
      <translation>Por estrato: {strata}.</translation>
    </message>
    <message>
      <source>By zone</source>
      <translation>Por zona</translation>
    </message>
    <message>
      <source>Bytes</source>
      <translation>Bytes</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancelled. No output was written.</source>
      <translation>Cancelado. No se escribió ninguna salida.</translation>
    </message>
    <message>
      <source>Cannot tell</source>
      <translation>No se distingue</translation>
    </message>
    <message>
      <source>Cause</source>
      <translation>Causa</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Cambiar</translation>
    </message>
    <message>
      <source>Change between {before} and {after} was detected without labels. The images' gains, offsets, smooth haze and sharpness were fitted to the land that agrees best. A pixel is changed where the Mahalanobis distance of what remains, smoothed over 3 by 3 pixels, is beyond that land's own spread.</source>
      <translation>El cambio entre {before} y {after} se detectó sin etiquetas. Las ganancias, los sesgos, la bruma suave y la nitidez de las imágenes se ajustaron al terreno que mejor concuerda. Un píxel ha cambiado donde la distancia de Mahalanobis de lo que queda, suavizada en 3 por 3 píxeles, supera la dispersión propia de ese terreno.</translation>
    </message>
    <message>
      <source>Change from {before} to {after}</source>
      <translation>Cambio de {before} a {after}</translation>
    </message>
    <message>
      <source>Change map</source>
      <translation>Mapa de cambios</translation>
    </message>
    <message>
      <source>Change was mapped by post-classification comparison of {before} and {after}, pixel by pixel on the grid of the first. Land that either map leaves unmapped was left out.</source>
      <translation>El cambio se cartografió por comparación posterior a la clasificación de {before} y {after}, píxel a píxel en la cuadrícula del primero. Se omitió el terreno que alguno de los mapas deja sin cartografiar.</translation>
    </message>
    <message>
      <source>Changed hectares</source>
      <translation>Hectáreas cambiadas</translation>
    </message>
    <message>
      <source>Changed land</source>
      <translation>Terreno cambiado</translation>
    </message>
    <message>
      <source>Changed share of the mapped area</source>
      <translation>Proporción cambiada del área cartografiada</translation>
    </message>
    <message>
      <source>Check that the scene is alike</source>
      <translation>Comprobar que la escena es parecida</translation>
    </message>
    <message>
      <source>Check the ROIs and bands</source>
      <translation>Revisar las ROI y las bandas</translation>
    </message>
    <message>
      <source>Check the scale of the values</source>
      <translation>Comprobar la escala de los valores</translation>
    </message>
    <message>
      <source>Checking the ROIs…</source>
      <translation>Comprobando las ROI…</translation>
    </message>
    <message>
      <source>Checking {package}…</source>
      <translation>Comprobando {package}…</translation>
    </message>
    <message>
      <source>Choose a class, or type a new one</source>
      <translation>Elija una clase, o escriba una nueva</translation>
    </message>
    <message>
      <source>Choose a compressor</source>
      <translation>Elegir un compresor</translation>
    </message>
    <message>
      <source>Choose a layer of ROIs under Classes, to have each one checked.</source>
      <translation>Elija una capa de ROI en Clases para que se revise cada una.</translation>
    </message>
    <message>
      <source>Choose a layer of {name}: one of {layers}.</source>
      <translation>Elija una capa de {name}: una de {layers}.</translation>
    </message>
    <message>
      <source>Choose either a class for loss and gain, or your own groups.</source>
      <translation>Elija una clase para pérdida y ganancia o sus propios grupos, pero no ambos.</translation>
    </message>
    <message>
      <source>Choose either labels or a table of clusters and classes.</source>
      <translation>Elija o bien etiquetas, o bien una tabla de clústeres y clases.</translation>
    </message>
    <message>
      <source>Choose either reference features and a field, or a reference raster.</source>
      <translation>Elija o bien objetos espaciales de referencia y un campo, o bien un ráster de referencia.</translation>
    </message>
    <message>
      <source>Choose from 1 to {limit} components: the image has {bands} bands that vary.</source>
      <translation>Elija de 1 a {limit} componentes: la imagen tiene {bands} bandas que varían.</translation>
    </message>
    <message>
      <source>Choose from 1 to {limit} neighbours.</source>
      <translation>Elija de 1 a {limit} vecinos.</translation>
    </message>
    <message>
      <source>Choose from 1 to {limit} trees.</source>
      <translation>Elija de 1 a {limit} árboles.</translation>
    </message>
    <message>
      <source>Choose from 1 to {units} units, and from 1 to {steps} steps.</source>
      <translation>Elija de 1 a {units} unidades y de 1 a {steps} pasos.</translation>
    </message>
    <message>
      <source>Choose from 2 to {limit} clusters.</source>
      <translation>Elija de 2 a {limit} clústeres.</translation>
    </message>
    <message>
      <source>Choose from {lowest} to {highest} voxels along each axis.</source>
      <translation>Elija de {lowest} a {highest} vóxeles en cada eje.</translation>
    </message>
    <message>
      <source>Choose the field of {layer} that holds the class: one of {fields}.</source>
      <translation>Elija el campo de {layer} que contiene la clase: uno de {fields}.</translation>
    </message>
    <message>
      <source>Choose the map from which the sample was drawn.</source>
      <translation>Elija el mapa del que se tomó la muestra.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <source>Class column</source>
      <translation>Columna de clase</translation>
    </message>
    <message>
      <source>Class field</source>
      <translation>Campo de clase</translation>
    </message>
    <message>
      <source>Class map</source>
      <translation>Mapa de clases</translation>
    </message>
    <message>
      <source>Class map or components</source>
      <translation>Mapa de clases o componentes</translation>
    </message>
    <message>
      <source>Class map or mask</source>
      <translation>Mapa de clases o máscara</translation>
    </message>
    <message>
      <source>Class pairs</source>
      <translation>Pares de clases</translation>
    </message>
    <message>
      <source>Class polygons</source>
      <translation>Polígonos de clases</translation>
    </message>
    <message>
      <source>Class probabilities</source>
      <translation>Probabilidades de las clases</translation>
    </message>
    <message>
      <source>Class surfaces</source>
      <translation>Superficies de las clases</translation>
    </message>
    <message>
      <source>Class surfaces as glTF</source>
      <translation>Superficies de las clases en glTF</translation>
    </message>
    <message>
      <source>Class surfaces need labels: add training ROIs, or skip the mesh.</source>
      <translation>Las superficies de las clases necesitan etiquetas: añada ROI de entrenamiento u omita la malla.</translation>
    </message>
    <message>
      <source>Class {code}, {name}: {total} pixels</source>
      <translation>Clase {code}, {name}: {total} píxeles</translation>
    </message>
    <message>
      <source>Class {code}, {name}: {used} of {total} pixels, drawn at random</source>
      <translation>Clase {code}, {name}: {used} de {total} píxeles, tomados al azar</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <source>Classes of the change map</source>
      <translation>Clases del mapa de cambios</translation>
    </message>
    <message>
      <source>Classes of the change map, unadjusted</source>
      <translation>Clases del mapa de cambios, sin ajustar</translation>
    </message>
    <message>
      <source>Classes were matched by code: {classes}.</source>
      <translation>Las clases se emparejaron por código: {classes}.</translation>
    </message>
    <message>
      <source>Classification</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <source>Classification of {scene}</source>
      <translation>Clasificación de {scene}</translation>
    </message>
    <message>
      <source>Classify</source>
      <translation>Clasificar</translation>
    </message>
    <message>
      <source>Classify an image</source>
      <translation>Clasificar una imagen</translation>
    </message>
    <message>
      <source>Classify and extract buildings</source>
      <translation>Clasificar y extraer edificios</translation>
    </message>
    <message>
      <source>Classify and extract roads</source>
      <translation>Clasificar y extraer vías</translation>
    </message>
    <message>
      <source>Classify the visible part of the map with all chosen bands, and keep it up to date</source>
      <translation>Clasificar la parte visible del mapa con todas las bandas elegidas y mantenerla actualizada</translation>
    </message>
    <message>
      <source>Classify, smooth and assess</source>
      <translation>Clasificar, suavizar y evaluar</translation>
    </message>
    <message>
      <source>Classify…</source>
      <translation>Clasificar…</translation>
    </message>
    <message>
      <source>Clear the selection</source>
      <translation>Limpiar la selección</translation>
    </message>
    <message>
      <source>Clear views</source>
      <translation>Vistas despejadas</translation>
    </message>
    <message>
      <source>Click to add a region of similar pixels to the class</source>
      <translation>Haga clic para añadir a la clase una región de píxeles similares</translation>
    </message>
    <message>
      <source>Cloud masks</source>
      <translation>Máscaras de nubes</translation>
    </message>
    <message>
      <source>Cloud masks differ in which value means clear: list those under “Mask values to keep” (MASK_VALUES).</source>
      <translation>No todas las máscaras de nubes usan el mismo valor para despejado: indíquelos en «Valores de la máscara a conservar» (MASK_VALUES).</translation>
    </message>
    <message>
      <source>Cluster an image</source>
      <translation>Agrupar una imagen</translation>
    </message>
    <message>
      <source>Cluster column</source>
      <translation>Columna de clúster</translation>
    </message>
    <message>
      <source>Cluster map</source>
      <translation>Mapa de clústeres</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>Clústeres</translation>
    </message>
    <message>
      <source>Clusters are groups of similar pixels. “Label clusters” turns them into classes.</source>
      <translation>Los clústeres son grupos de píxeles similares. «Etiquetar clústeres» los convierte en clases.</translation>
    </message>
    <message>
      <source>Clusters of {scene}</source>
      <translation>Clústeres de {scene}</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <source>Code {code} is one class, but its ROIs have several names: {names}.</source>
      <translation>El código {code} es una sola clase, pero sus ROI tienen varios nombres: {names}.</translation>
    </message>
    <message>
      <source>Compare objects with a reference</source>
      <translation>Comparar objetos con una referencia</translation>
    </message>
    <message>
      <source>Compare two dates</source>
      <translation>Comparar dos fechas</translation>
    </message>
    <message>
      <source>Compares a map with reference data that was not used for training. It always gives the error matrix and the accuracies counted from it. If the reference is a random sample of points, such as from “Draw a reference sample”, it also estimates the accuracy of the whole map and the true area of each class, with 95% intervals. What cannot be estimated is left empty.</source>
      <translation>Compara un mapa con datos de referencia que no se usaron para entrenar. Siempre da la matriz de error y las exactitudes contadas a partir de ella. Si la referencia es una muestra aleatoria de puntos, como la de «Generar una muestra de referencia», también estima la exactitud de todo el mapa y el área real de cada clase, con intervalos del 95%. Lo que no se puede estimar queda vacío.</translation>
    </message>
    <message>
      <source>Comparing objects</source>
      <translation>Comparación de objetos</translation>
    </message>
    <message>
      <source>Completeness</source>
      <translation>Completitud</translation>
    </message>
    <message>
      <source>Completeness {0}, correctness {1}, quality {2}.</source>
      <translation>Completitud {0}, corrección {1}, calidad {2}.</translation>
    </message>
    <message>
      <source>Component {number}</source>
      <translation>Componente {number}</translation>
    </message>
    <message>
      <source>Components</source>
      <translation>Componentes</translation>
    </message>
    <message>
      <source>Composite</source>
      <translation>Compuesto</translation>
    </message>
    <message>
      <source>Compress bands</source>
      <translation>Comprimir bandas</translation>
    </message>
    <message>
      <source>Compress, cluster and label</source>
      <translation>Comprimir, agrupar y etiquetar</translation>
    </message>
    <message>
      <source>Compresses the bands to three, clusters those, and names the clusters from ROIs.</source>
      <translation>Comprime las bandas a tres, las agrupa y da nombre a los clústeres a partir de ROI.</translation>
    </message>
    <message>
      <source>Compression of {scene}</source>
      <translation>Compresión de {scene}</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Confianza</translation>
    </message>
    <message>
      <source>Convert a class map to polygons</source>
      <translation>Convertir un mapa de clases en polígonos</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Corregir</translation>
    </message>
    <message>
      <source>Correct a shift</source>
      <translation>Corregir un desplazamiento</translation>
    </message>
    <message>
      <source>Correct every pixel that is selected in the view above</source>
      <translation>Corregir todos los píxeles seleccionados en la vista de arriba</translation>
    </message>
    <message>
      <source>Correct the map before you draw a reference sample from it.</source>
      <translation>Corrija el mapa antes de extraer de él una muestra de referencia.</translation>
    </message>
    <message>
      <source>Correct the map…</source>
      <translation>Corregir el mapa…</translation>
    </message>
    <message>
      <source>Corrections</source>
      <translation>Correcciones</translation>
    </message>
    <message>
      <source>Corrections made after the sample was drawn cover {count} of its labelled points, so the accuracy may be overstated. Assess the map from which the sample was drawn, or draw a new sample with another seed and label it.</source>
      <translation>Las correcciones hechas después de generar la muestra cubren {count} de sus puntos etiquetados, por lo que la exactitud puede estar sobrestimada. Evalúe el mapa del que se extrajo la muestra, o genere otra muestra con otra semilla y etiquétela.</translation>
    </message>
    <message>
      <source>Corrections of the map cover {count} of the reference points. If they were made with those points in view, the accuracy is overstated.</source>
      <translation>Las correcciones del mapa cubren {count} de los puntos de referencia. Si se hicieron con esos puntos a la vista, la exactitud está sobrestimada.</translation>
    </message>
    <message>
      <source>Corrections skipped because they have no class or no geometry: {count}.</source>
      <translation>Correcciones omitidas por no tener clase o geometría: {count}.</translation>
    </message>
    <message>
      <source>Corrections that changed nothing: {count} (features {ids}). They lie off the map, on nodata, on their own class or under later ones, or are limited to a class that is not there.</source>
      <translation>Correcciones que no cambiaron nada: {count} (objetos {ids}). Están fuera del mapa, sobre píxeles sin datos, sobre su propia clase o bajo otras posteriores, o se limitan a una clase que no está allí.</translation>
    </message>
    <message>
      <source>Correctness</source>
      <translation>Corrección</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>Correlación</translation>
    </message>
    <message>
      <source>Counted and adjusted accuracies, and areas.</source>
      <translation>Exactitudes por conteo y ajustadas, y áreas.</translation>
    </message>
    <message>
      <source>Counted on the map</source>
      <translation>Conteo en el mapa</translation>
    </message>
    <message>
      <source>Counted on the map, errors included.</source>
      <translation>Recuento en el mapa, errores incluidos.</translation>
    </message>
    <message>
      <source>Counts the pixels and hectares of each class, in the whole map or in each zone. Hectares are true on the ellipsoid, in any CRS. Percentages are of the mapped area, and the unmapped area is given beside it. The map's errors are counted too: for areas with confidence intervals, use “Draw a reference sample” and “Assess accuracy”.</source>
      <translation>Cuenta los píxeles y las hectáreas de cada clase, en todo el mapa o en cada zona. Las hectáreas son las reales sobre el elipsoide, en cualquier SRC. Los porcentajes son del área cartografiada, y el área sin cartografiar se indica al lado. Los errores del mapa también se cuentan: para obtener áreas con intervalos de confianza, use «Generar una muestra de referencia» y «Evaluar la exactitud».</translation>
    </message>
    <message>
      <source>Counts the pixels of the whole scene, and of each class if there are labels, in a 3D histogram. The axes leave out extreme values such as cloud; those pixels are counted in the edge voxels, so the total is exact. The shape of each class can be saved as a coloured mesh for any 3D viewer.</source>
      <translation>Cuenta los píxeles de toda la escena, y de cada clase si hay etiquetas, en un histograma 3D. Los ejes dejan fuera los valores extremos, como las nubes; esos píxeles se cuentan en los vóxeles del borde, así que el total es exacto. La forma de cada clase puede guardarse como una malla de colores para cualquier visor 3D.</translation>
    </message>
    <message>
      <source>Creation options</source>
      <translation>Opciones de creación</translation>
    </message>
    <message>
      <source>Crops, water levels, and clouds that were not masked count as change too. Before publishing, draw a reference sample from the map and assess its accuracy.</source>
      <translation>Los cultivos, los niveles del agua y las nubes sin enmascarar también cuentan como cambio. Antes de publicar, extraiga una muestra de referencia del mapa y evalúe su exactitud.</translation>
    </message>
    <message>
      <source>Cross-validated accuracy</source>
      <translation>Exactitud por validación cruzada</translation>
    </message>
    <message>
      <source>Dask at {machine} has Spectravox {theirs}: install {ours} there.</source>
      <translation>Dask en {machine} tiene Spectravox {theirs}: instale allí {ours}.</translation>
    </message>
    <message>
      <source>Dask at {machine} has no Spectravox: install {ours} there.</source>
      <translation>Dask en {machine} no tiene Spectravox: instale allí {ours}.</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Planificador de Dask</translation>
    </message>
    <message>
      <source>Dask workers keep dying on this job: give them more memory, and read their logs.</source>
      <translation>Los nodos de trabajo de Dask fallan una y otra vez en esta tarea: asígneles más memoria y lea sus registros.</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <source>Dates found</source>
      <translation>Fechas encontradas</translation>
    </message>
    <message>
      <source>Dates from {origin} ({count}): {dates}.</source>
      <translation>Fechas según {origin} ({count}): {dates}.</translation>
    </message>
    <message>
      <source>Decides which pixels are sampled. The same seed gives the same result.</source>
      <translation>Decide qué píxeles se muestrean. La misma semilla da el mismo resultado.</translation>
    </message>
    <message>
      <source>Decision surfaces</source>
      <translation>Superficies de decisión</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Delete ROIs</source>
      <translation>Eliminar ROI</translation>
    </message>
    <message>
      <source>Deliver</source>
      <translation>Entregar</translation>
    </message>
    <message>
      <source>Design: how the points were chosen</source>
      <translation>Diseño: cómo se eligieron los puntos</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <source>Detect change in two images</source>
      <translation>Detectar cambios en dos imágenes</translation>
    </message>
    <message>
      <source>Detect undeclared fill</source>
      <translation>Detectar relleno no declarado</translation>
    </message>
    <message>
      <source>Difference in light</source>
      <translation>Diferencia de iluminación</translation>
    </message>
    <message>
      <source>Discriminant axes</source>
      <translation>Ejes discriminantes</translation>
    </message>
    <message>
      <source>Discriminant axes need labels of at least two classes: add ROIs, or choose other axes.</source>
      <translation>Los ejes discriminantes necesitan etiquetas de al menos dos clases: añada ROI o elija otros ejes.</translation>
    </message>
    <message>
      <source>Discriminant {number}</source>
      <translation>Discriminante {number}</translation>
    </message>
    <message>
      <source>Doubtful</source>
      <translation>Dudosa</translation>
    </message>
    <message>
      <source>Downloading {name} from the Hugging Face Hub, unless it is here already…</source>
      <translation>Descargando {name} de Hugging Face Hub, si no está ya aquí…</translation>
    </message>
    <message>
      <source>Downloading {packages}…</source>
      <translation>Descargando {packages}…</translation>
    </message>
    <message>
      <source>Drag to turn, scroll to zoom, drag the middle button to pan, double-click to reset</source>
      <translation>Arrastre para girar, use la rueda para el zoom, arrastre con el botón central para desplazar y haga doble clic para restablecer</translation>
    </message>
    <message>
      <source>Draw a polygon</source>
      <translation>Dibujar un polígono</translation>
    </message>
    <message>
      <source>Draw a polygon into the class. The right button ends it</source>
      <translation>Dibujar un polígono en la clase. El botón derecho lo termina</translation>
    </message>
    <message>
      <source>Draw a reference sample</source>
      <translation>Generar una muestra de referencia</translation>
    </message>
    <message>
      <source>Drawing needs a class, in a layer of polygons that can be edited</source>
      <translation>Para dibujar hace falta una clase, en una capa de polígonos que se pueda editar</translation>
    </message>
    <message>
      <source>Draws random points within each class of a map. Fill in each point's “label” field with its true class, from better imagery or a field visit and without looking at the map, as “Label the sample” does. Then give the points to “Assess accuracy”. Do not move or delete points: write ? where you cannot tell.</source>
      <translation>Extrae puntos al azar dentro de cada clase de un mapa. Rellene el campo «label» de cada punto con su clase verdadera, a partir de mejores imágenes o de una visita de campo y sin mirar el mapa, como hace «Etiquetar la muestra». Después dé los puntos a «Evaluar la exactitud». No mueva ni elimine puntos: escriba ? donde no pueda saberlo.</translation>
    </message>
    <message>
      <source>Duplicate points are labelled both {first} and {second}: keep one.</source>
      <translation>Hay puntos duplicados etiquetados como {first} y como {second}: conserve uno.</translation>
    </message>
    <message>
      <source>Each band</source>
      <translation>Cada banda</translation>
    </message>
    <message>
      <source>Each band against its reconstruction, on pixels that were kept out of training.</source>
      <translation>Cada banda frente a su reconstrucción, en píxeles reservados fuera del entrenamiento.</translation>
    </message>
    <message>
      <source>Each band from {first} to {last}</source>
      <translation>Cada banda de {first} a {last}</translation>
    </message>
    <message>
      <source>Each band is cut into this many equal steps, from its lowest to its highest value.</source>
      <translation>Cada banda se divide en este número de intervalos iguales, de su valor mínimo al máximo.</translation>
    </message>
    <message>
      <source>Each by name or code. A class of the map as the new one merges the two, a new name renames, and a free code renumbers. All rows apply at once, so classes can swap.</source>
      <translation>Cada una por nombre o código. Si la nueva es una clase del mapa, se fusionan las dos; un nombre nuevo renombra, y un código libre renumera. Todas las filas se aplican a la vez, así que las clases pueden intercambiarse.</translation>
    </message>
    <message>
      <source>Each class's area and points.</source>
      <translation>El área y los puntos de cada clase.</translation>
    </message>
    <message>
      <source>Each class, unadjusted</source>
      <translation>Cada clase, sin ajustar</translation>
    </message>
    <message>
      <source>Each has its area in square metres, its number of corners, and a confidence.</source>
      <translation>Cada uno lleva su área en metros cuadrados, su número de esquinas y una confianza.</translation>
    </message>
    <message>
      <source>Each layer's name is the class of all its features.</source>
      <translation>El nombre de cada capa es la clase de todos sus objetos espaciales.</translation>
    </message>
    <message>
      <source>Each object's template, as fitted, and its score.</source>
      <translation>La plantilla de cada objeto, ya ajustada, y su puntuación.</translation>
    </message>
    <message>
      <source>Each pair of axes</source>
      <translation>Cada par de ejes</translation>
    </message>
    <message>
      <source>Each pair of axes. Drag to select</source>
      <translation>Cada par de ejes. Arrastre para seleccionar</translation>
    </message>
    <message>
      <source>Each pair of classes was compared by the overlap of their labelled pixels' distributions, and in all bands by the Jeffries-Matusita distance and the transformed divergence. These describe the labelled pixels, and are not the accuracy of a map.</source>
      <translation>Cada par de clases se comparó por el solapamiento de las distribuciones de sus píxeles etiquetados y, en todas las bandas, por la distancia de Jeffries-Matusita y la divergencia transformada. Estas medidas describen los píxeles etiquetados, y no son la exactitud de un mapa.</translation>
    </message>
    <message>
      <source>Each pixel counted with its true area on the ground.</source>
      <translation>Cada píxel contó con su área real sobre el terreno.</translation>
    </message>
    <message>
      <source>Each pixel's root mean square error over the bands. Unusual pixels stand out.</source>
      <translation>La raíz del error cuadrático medio de cada píxel en el conjunto de las bandas. Los píxeles inusuales destacan.</translation>
    </message>
    <message>
      <source>Each round trains a model without a share of the ROIs, and tests it on those.</source>
      <translation>Cada ronda entrena un modelo sin una parte de las ROI y lo prueba con ellas.</translation>
    </message>
    <message>
      <source>Each row of the groups needs a class before, one after, and a name.</source>
      <translation>Cada fila de los grupos necesita una clase de antes, una de después y un nombre.</translation>
    </message>
    <message>
      <source>Each shape encloses {share:.0%} of its class's pixels.</source>
      <translation>Cada forma encierra el {share:.0%} de los píxeles de su clase.</translation>
    </message>
    <message>
      <source>Each wrong point has the colour of its true class.</source>
      <translation>Cada punto erróneo tiene el color de su clase real.</translation>
    </message>
    <message>
      <source>Earlier ROIs</source>
      <translation>ROI anteriores</translation>
    </message>
    <message>
      <source>Earlier image</source>
      <translation>Imagen anterior</translation>
    </message>
    <message>
      <source>Earlier map</source>
      <translation>Mapa anterior</translation>
    </message>
    <message>
      <source>Edit a class map</source>
      <translation>Editar un mapa de clases</translation>
    </message>
    <message>
      <source>Edit an example model</source>
      <translation>Editar un modelo de ejemplo</translation>
    </message>
    <message>
      <source>Edited map</source>
      <translation>Mapa editado</translation>
    </message>
    <message>
      <source>Ellipsoids</source>
      <translation>Elipsoides</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Extremo</translation>
    </message>
    <message>
      <source>Ends, corners and junctions, with the number of edges that meet there.</source>
      <translation>Extremos, esquinas y cruces, con el número de aristas que concurren en ellos.</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Erase ROIs of any class</source>
      <translation>Borrar ROI de cualquier clase</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Error</translation>
    </message>
    <message>
      <source>Error matrix</source>
      <translation>Matriz de error</translation>
    </message>
    <message>
      <source>Error matrix, adjusted</source>
      <translation>Matriz de error, ajustada</translation>
    </message>
    <message>
      <source>Error matrix, counted</source>
      <translation>Matriz de error, por conteo</translation>
    </message>
    <message>
      <source>Errors in either map look like change. Before publishing, draw a reference sample from the change map and assess its accuracy.</source>
      <translation>Los errores de cualquiera de los dos mapas parecen cambios. Antes de publicar, genere una muestra de referencia del mapa de cambios y evalúe su exactitud.</translation>
    </message>
    <message>
      <source>Estimated hectares, with 95% intervals: {areas}.</source>
      <translation>Hectáreas estimadas, con intervalos del 95%: {areas}.</translation>
    </message>
    <message>
      <source>Estimated pixels, with 95% intervals: {areas}.</source>
      <translation>Píxeles estimados, con intervalos del 95%: {areas}.</translation>
    </message>
    <message>
      <source>Example models</source>
      <translation>Modelos de ejemplo</translation>
    </message>
    <message>
      <source>Expected accuracy</source>
      <translation>Exactitud esperada</translation>
    </message>
    <message>
      <source>Extract buildings</source>
      <translation>Extraer edificios</translation>
    </message>
    <message>
      <source>Extract roads</source>
      <translation>Extraer vías</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>False colour (infrared)</source>
      <translation>Falso color (infrarrojo)</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Objeto espacial</translation>
    </message>
    <message>
      <source>Feature space</source>
      <translation>Espacio de características</translation>
    </message>
    <message>
      <source>Feature space of {scene}</source>
      <translation>Espacio de características de {scene}</translation>
    </message>
    <message>
      <source>Feature space panel</source>
      <translation>Panel del espacio de características</translation>
    </message>
    <message>
      <source>Features found</source>
      <translation>Objetos espaciales encontrados</translation>
    </message>
    <message>
      <source>Features found: {count}.</source>
      <translation>Objetos espaciales encontrados: {count}.</translation>
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation>Mínimo de puntos por clase</translation>
    </message>
    <message>
      <source>Fidelity by band</source>
      <translation>Fidelidad por banda</translation>
    </message>
    <message>
      <source>Field that limits a correction to a class</source>
      <translation>Campo que limita una corrección a una clase</translation>
    </message>
    <message>
      <source>Find class overlaps</source>
      <translation>Buscar solapamientos entre clases</translation>
    </message>
    <message>
      <source>Find the packages that fail to load, and fetch new copies</source>
      <translation>Buscar los paquetes que no se cargan y descargar copias nuevas</translation>
    </message>
    <message>
      <source>Finding versions that suit this QGIS…</source>
      <translation>Buscando versiones compatibles con este QGIS…</translation>
    </message>
    <message>
      <source>Finds ROIs that may have the wrong class. Each is judged by the other ROIs alone, and gets a suspicion from 0 to 1 and the class that it looks like. Look at those above 0.5: either the label is wrong, or the two classes are hard to tell apart. An ROI that is the only one of its class cannot be judged.</source>
      <translation>Busca las ROI que podrían tener una clase equivocada. Cada una se juzga solo con las demás ROI, y recibe una sospecha de 0 a 1 y la clase a la que se parece. Revise las que superen 0.5: o la etiqueta es errónea, o las dos clases son difíciles de distinguir. Una ROI que es la única de su clase no se puede juzgar.</translation>
    </message>
    <message>
      <source>Finds where two images differ, names that change from each date's own ROIs, and draws 400 points on it. Label those, and assess the accuracy to get areas with their intervals.</source>
      <translation>Halla dónde difieren dos imágenes, nombra ese cambio con las ROI de cada fecha y extrae 400 puntos sobre él. Etiquételos y evalúe la exactitud para obtener áreas con sus intervalos.</translation>
    </message>
    <message>
      <source>First class to map</source>
      <translation>Primera clase a cartografiar</translation>
    </message>
    <message>
      <source>Fit the axes to the ROIs as they are now</source>
      <translation>Ajustar los ejes a las ROI tal como están ahora</translation>
    </message>
    <message>
      <source>Fits templates, as self-organizing neuron graphs, to the selected pixels of each search area or each connected object, and keeps the best. Position, rotation and size do not matter. Use it for road junctions, fiducial marks or the wings of a building. What looks like no template gives no object.</source>
      <translation>Ajusta plantillas, como grafos de neuronas autoorganizados, a los píxeles seleccionados de cada área de búsqueda o de cada objeto conexo, y conserva la mejor. No importan la posición, la rotación ni el tamaño. Úselo para cruces de vías, marcas fiduciales o las alas de un edificio. Lo que no se parece a ninguna plantilla no da ningún objeto.</translation>
    </message>
    <message>
      <source>Fixed legend</source>
      <translation>Leyenda fija</translation>
    </message>
    <message>
      <source>Folder of the packages</source>
      <translation>Carpeta de los paquetes</translation>
    </message>
    <message>
      <source>For aerial and drone images. Choosing one downloads it, once</source>
      <translation>Para imágenes aéreas y de dron. Al elegir uno se descarga, una sola vez</translation>
    </message>
    <message>
      <source>For auto on aerial and drone images: a vision model that has learned what things look like. Give facebook/dinov2-small, timm/resnet18.a1_in1k, another DINOv2 or ResNet on the Hugging Face Hub, or a folder. It is downloaded once, and your image stays here. The times in the list are without a GPU.</source>
      <translation>Para auto en imágenes aéreas y de dron: un modelo de visión que ha aprendido qué aspecto tienen las cosas. Indique facebook/dinov2-small, timm/resnet18.a1_in1k, otro DINOv2 o ResNet de Hugging Face Hub, o una carpeta. Se descarga una vez, y su imagen no sale de aquí. Los tiempos de la lista son sin GPU.</translation>
    </message>
    <message>
      <source>For band axes in an image of more than three bands: their numbers, such as 3, 4, 5.</source>
      <translation>Para ejes de bandas en una imagen de más de tres bandas: sus números, como 3, 4, 5.</translation>
    </message>
    <message>
      <source>For comparison with other studies: 1.96 standard errors, as in Olofsson et al. (2014). They are too narrow for a rare class, so publish the robust 95% bounds above, which allow for errors that the sample happened to miss. Overall accuracy: {overall}.</source>
      <translation>Para comparar con otros estudios: 1,96 errores estándar, como en Olofsson et al. (2014). Son demasiado estrechos para una clase rara, así que publique los límites robustos al 95% de más arriba, que tienen en cuenta los errores que la muestra no llegó a ver. Exactitud global: {overall}.</translation>
    </message>
    <message>
      <source>For greenest, such as red=3, nir=4, where wavelengths and band names do not tell.</source>
      <translation>Para greenest, como red=3, nir=4, cuando las longitudes de onda y los nombres de las bandas no lo dicen.</translation>
    </message>
    <message>
      <source>For mindist, sam, knn, clustering and compression, which depend on the bands' units. auto: only when they are on very different scales, such as reflectance and elevation.</source>
      <translation>Para mindist, sam, knn, el agrupamiento y la compresión, que dependen de las unidades de las bandas. auto: solo si están en escalas muy distintas, como reflectancia y elevación.</translation>
    </message>
    <message>
      <source>For model axes: a file saved by training, classifying or compressing.</source>
      <translation>Para los ejes del modelo: un archivo guardado al entrenar, clasificar o comprimir.</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Adelante</translation>
    </message>
    <message>
      <source>Found objects</source>
      <translation>Objetos encontrados</translation>
    </message>
    <message>
      <source>Found {count} clusters in a sample of {pixels} pixels.</source>
      <translation>Se encontraron {count} clústeres en una muestra de {pixels} píxeles.</translation>
    </message>
    <message>
      <source>Found, and right</source>
      <translation>Encontrado y correcto</translation>
    </message>
    <message>
      <source>Found, but wrong</source>
      <translation>Encontrado, pero erróneo</translation>
    </message>
    <message>
      <source>From 0 to 1. An object whose best template scores less is left out.</source>
      <translation>De 0 a 1. Se omite el objeto cuya mejor plantilla obtenga una puntuación menor.</translation>
    </message>
    <message>
      <source>From 0 to 1. Raise it for fewer false buildings, or lower it to miss fewer.</source>
      <translation>De 0 a 1. Auméntela para obtener menos edificios falsos, o redúzcala para omitir menos.</translation>
    </message>
    <message>
      <source>From 0 to 1. Raise it to drop false roads, or lower it to keep faint ones.</source>
      <translation>De 0 a 1. Súbala para descartar vías falsas, o bájela para conservar las tenues.</translation>
    </message>
    <message>
      <source>From and to, unadjusted</source>
      <translation>Origen y destino, sin ajustar</translation>
    </message>
    <message>
      <source>From “Compress bands” or “Apply a model”.</source>
      <translation>De «Comprimir bandas» o «Aplicar un modelo».</translation>
    </message>
    <message>
      <source>Further ROIs that may be mislabelled: {count}. “Audit ROIs” scores every one.</source>
      <translation>Otras ROI que pueden estar mal etiquetadas: {count}. «Auditar las ROI» las puntúa todas.</translation>
    </message>
    <message>
      <source>Fuzzy c-means</source>
      <translation>C-medias difuso</translation>
    </message>
    <message>
      <source>GDAL options for the output rasters, such as COMPRESS=ZSTD|ZSTD_LEVEL=9. By default they are tiled and compressed with DEFLATE.</source>
      <translation>Opciones de GDAL para los rásteres de salida, como COMPRESS=ZSTD|ZSTD_LEVEL=9. De forma predeterminada se dividen en teselas y se comprimen con DEFLATE.</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Ganancia</translation>
    </message>
    <message>
      <source>Gaussian mixture</source>
      <translation>Mezcla de gaussianas</translation>
    </message>
    <message>
      <source>GeoPackages (*.gpkg)</source>
      <translation>Archivos GeoPackage (*.gpkg)</translation>
    </message>
    <message>
      <source>GeoTIFF files (*.tif)</source>
      <translation>Archivos GeoTIFF (*.tif)</translation>
    </message>
    <message>
      <source>Georeference one to the other, or turn off “Correct a shift” (ALIGN).</source>
      <translation>Georreferencie una respecto a la otra, o desactive «Corregir un desplazamiento» (ALIGN).</translation>
    </message>
    <message>
      <source>Give each point its true class with Raster &gt; Spectravox &gt; Label the sample…, or in the field “label”. Then assess the accuracy.</source>
      <translation>Dé a cada punto su clase verdadera con Ráster &gt; Spectravox &gt; Etiquetar la muestra…, o en el campo «label». Después evalúe la exactitud.</translation>
    </message>
    <message>
      <source>Give either a number of points or a standard error, not both.</source>
      <translation>Indique un número de puntos o un error estándar, pero no ambos.</translation>
    </message>
    <message>
      <source>Give it the class that it looks like</source>
      <translation>Darle la clase a la que se parece</translation>
    </message>
    <message>
      <source>Give the probabilities and the image too, if you have them: faint lanes are then found, and roofs that were taken for road are left out.</source>
      <translation>Indique también las probabilidades y la imagen, si las tiene: así se encuentran los caminos tenues y se omiten los tejados que se tomaron por vía.</translation>
    </message>
    <message>
      <source>Give the probabilities and the image too, if you have them: touching houses are then parted along the image's edges, and walls settle on them.</source>
      <translation>Indique también las probabilidades y la imagen, si las tiene: las casas contiguas se separan entonces por los bordes de la imagen, y los muros se ajustan a ellos.</translation>
    </message>
    <message>
      <source>Give the standard error as a fraction, such as 0.02 for 2%.</source>
      <translation>Indique el error estándar como fracción, por ejemplo 0.02 para el 2%.</translation>
    </message>
    <message>
      <source>Gives each pixel the commonest class in the window around it, which removes speckle. In a tie a pixel keeps its class. Nodata neither votes nor changes, and the legend is kept.</source>
      <translation>Asigna a cada píxel la clase más frecuente en la ventana que lo rodea, lo que elimina el moteado. En caso de empate, el píxel conserva su clase. Los píxeles sin datos ni votan ni cambian, y la leyenda se conserva.</translation>
    </message>
    <message>
      <source>Go to a good place</source>
      <translation>Ir a un buen lugar</translation>
    </message>
    <message>
      <source>Go to the place where another ROI would teach the model most</source>
      <translation>Ir al lugar donde otra ROI enseñaría más al modelo</translation>
    </message>
    <message>
      <source>Grey is a sample of the whole scene. Each curve is scaled to its own peak.</source>
      <translation>El gris es una muestra de toda la escena. Cada curva está escalada a su propio máximo.</translation>
    </message>
    <message>
      <source>Grey is the density of the whole scene. Extreme pixels are counted at the edges.</source>
      <translation>El gris es la densidad de toda la escena. Los píxeles extremos se cuentan en los bordes.</translation>
    </message>
    <message>
      <source>Grey levels</source>
      <translation>Niveles de gris</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Grupo</translation>
    </message>
    <message>
      <source>Grouping by the later class leaves no room for other groups: set it to pair, or clear them.</source>
      <translation>Agrupar por la clase posterior no admite otros grupos: elija pair, o bórrelos.</translation>
    </message>
    <message>
      <source>Groups of transitions</source>
      <translation>Grupos de transiciones</translation>
    </message>
    <message>
      <source>Groups similar pixels, with no training data. Clusters are numbered from dark to bright, and have their own mean colours. “Label clusters” then names them. The methods are:</source>
      <translation>Agrupa píxeles similares, sin datos de entrenamiento. Los clústeres se numeran de oscuro a claro y llevan su propio color medio. Después, «Etiquetar clústeres» les da nombre. Los métodos son:</translation>
    </message>
    <message>
      <source>Groups, unadjusted</source>
      <translation>Grupos, sin ajustar</translation>
    </message>
    <message>
      <source>Guessing the commonest class, {name}, everywhere would score {share}.</source>
      <translation>Asignar a todo la clase más común, {name}, acertaría el {share}.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>Archivos HTML (*.html)</translation>
    </message>
    <message>
      <source>Hectares</source>
      <translation>Hectáreas</translation>
    </message>
    <message>
      <source>Hectares changed</source>
      <translation>Hectáreas cambiadas</translation>
    </message>
    <message>
      <source>Held out</source>
      <translation>Validación</translation>
    </message>
    <message>
      <source>Held out: {accuracy}</source>
      <translation>Validación: {accuracy}</translation>
    </message>
    <message>
      <source>Held-out accuracy, not counting changed labels: {:.0%} before, {:.0%} after.</source>
      <translation>Exactitud de validación, sin contar las etiquetas cambiadas: {:.0%} antes, {:.0%} después.</translation>
    </message>
    <message>
      <source>Held-out error</source>
      <translation>Error en píxeles reservados</translation>
    </message>
    <message>
      <source>Held-out error of principal components</source>
      <translation>Error de los componentes principales en píxeles reservados</translation>
    </message>
    <message>
      <source>Higher fits the training pixels more closely. 0 is automatic: usually 10.</source>
      <translation>Un valor mayor se ajusta más a los píxeles de entrenamiento. 0 es automático: normalmente 10.</translation>
    </message>
    <message>
      <source>Higher gives more winding borders. 0 is automatic: usually 1 / bands.</source>
      <translation>Un valor mayor da fronteras más sinuosas. 0 es automático: normalmente 1 / bandas.</translation>
    </message>
    <message>
      <source>Homogeneity</source>
      <translation>Homogeneidad</translation>
    </message>
    <message>
      <source>How many dates were clear, with a band for each period. 0 means filled or nodata.</source>
      <translation>Cuántas fechas estaban despejadas, con una banda por periodo. 0 significa rellenado o sin datos.</translation>
    </message>
    <message>
      <source>How many training pixels vote.</source>
      <translation>Cuántos píxeles de entrenamiento votan.</translation>
    </message>
    <message>
      <source>How much each pixel changed. Unchanged land seldom exceeds 1.</source>
      <translation>Cuánto cambió cada píxel. El terreno sin cambios rara vez supera 1.</translation>
    </message>
    <message>
      <source>How unlike the training pixels each pixel is, from 0 to 1. Above 0.5 the model is guessing: only about 5% of the pixels of held-out ROIs are so far. Add ROIs there.</source>
      <translation>Cuánto difiere cada píxel de los píxeles de entrenamiento, de 0 a 1. Por encima de 0.5 el modelo está adivinando: solo cerca del 5% de los píxeles de las ROI reservadas queda tan lejos. Añada ROI allí.</translation>
    </message>
    <message>
      <source>ISODATA</source>
      <translation>ISODATA</translation>
    </message>
    <message>
      <source>If that is intended, turn off “Check the scale of the values” (CHECK_SCALE).</source>
      <translation>Si es intencionado, desactive «Comprobar la escala de los valores» (CHECK_SCALE).</translation>
    </message>
    <message>
      <source>If the map is {accuracy:.0%} right, its overall accuracy will have a standard error of about {error:.1%}.</source>
      <translation>Si el mapa acierta en un {accuracy:.0%}, su exactitud global tendrá un error estándar de alrededor del {error:.1%}.</translation>
    </message>
    <message>
      <source>If the map were wrong at all of them, its accuracy would be {low}, and if right at all, {high}.</source>
      <translation>Si el mapa fallara en todos ellos, su exactitud sería del {low}, y si acertara en todos, del {high}.</translation>
    </message>
    <message>
      <source>Image</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <source>Images</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <source>Images with a collar of undeclared fill, which is left out: {count}. If it is real land, turn off “Detect undeclared fill” (DETECT_FILL).</source>
      <translation>Imágenes con un borde de relleno no declarado, que se omite: {count}. Si es terreno real, desactive «Detectar relleno no declarado» (DETECT_FILL).</translation>
    </message>
    <message>
      <source>Images with no clear date ({count}): {names}.</source>
      <translation>Imágenes sin una fecha clara ({count}): {names}.</translation>
    </message>
    <message>
      <source>In all. The default is 500, or as many as the classes' minimum needs.</source>
      <translation>En total. El valor predeterminado es 500, o los que requiera el mínimo por clase.</translation>
    </message>
    <message>
      <source>In order of variance. They can be classified or clustered like any image.</source>
      <translation>Por orden de varianza. Pueden clasificarse o agruparse como cualquier imagen.</translation>
    </message>
    <message>
      <source>In place of a download: a folder with config.json and model.safetensors.</source>
      <translation>En lugar de una descarga: una carpeta con config.json y model.safetensors.</translation>
    </message>
    <message>
      <source>In the earlier image's units and bands, so that a model of that date applies.</source>
      <translation>En las unidades y bandas de la imagen anterior, para poder aplicar un modelo de esa fecha.</translation>
    </message>
    <message>
      <source>In the order in which to follow it. One change may settle several pairs.</source>
      <translation>En el orden en que conviene seguirlos. Un cambio puede resolver varios pares.</translation>
    </message>
    <message>
      <source>In the reference</source>
      <translation>En la referencia</translation>
    </message>
    <message>
      <source>In the units of the images, with their band names and wavelengths.</source>
      <translation>En las unidades de las imágenes, con sus nombres de banda y longitudes de onda.</translation>
    </message>
    <message>
      <source>In three dimensions</source>
      <translation>En tres dimensiones</translation>
    </message>
    <message>
      <source>Index</source>
      <translation>Índice</translation>
    </message>
    <message>
      <source>Input files</source>
      <translation>Archivos de entrada</translation>
    </message>
    <message>
      <source>Inside both</source>
      <translation>Dentro de ambas</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>Install about {size} MB</source>
      <translation>Instalar unos {size} MB</translation>
    </message>
    <message>
      <source>Install packages</source>
      <translation>Instalar paquetes</translation>
    </message>
    <message>
      <source>Installed into {folder}.</source>
      <translation>Se instaló en {folder}.</translation>
    </message>
    <message>
      <source>Installs the Python packages that some features need into a private folder of the QGIS profile. Nothing of QGIS's own is changed. On the desktop, Raster &gt; Spectravox &gt; Manage packages shows what each feature needs.</source>
      <translation>Instala los paquetes de Python que necesitan algunas funciones en una carpeta privada del perfil de QGIS. No se cambia nada del propio QGIS. En el escritorio, Ráster &gt; Spectravox &gt; Administrar paquetes muestra lo que necesita cada función.</translation>
    </message>
    <message>
      <source>It fits far better with an offset of 1000, which Sentinel-2 products have had since 2022: open both scenes with “Open a satellite product”.</source>
      <translation>Encaja mucho mejor con un desplazamiento de 1000, que los productos Sentinel-2 tienen desde 2022: abra ambas escenas con «Abrir un producto satelital».</translation>
    </message>
    <message>
      <source>It may be of another season, sensor or processing level, or clouded, or have its bands in another order: train on this image too.</source>
      <translation>Puede ser de otra estación, sensor o nivel de procesamiento, estar nublada o tener las bandas en otro orden: entrene también con esta imagen.</translation>
    </message>
    <message>
      <source>It relies on the pretrained model {name} for {share}.</source>
      <translation>Se apoya en el modelo preentrenado {name} en un {share}.</translation>
    </message>
    <message>
      <source>It used each pixel's surroundings, up to {reach} px away.</source>
      <translation>Usó el entorno de cada píxel, hasta {reach} px de distancia.</translation>
    </message>
    <message>
      <source>It was moved back.</source>
      <translation>Se devolvió a su lugar.</translation>
    </message>
    <message>
      <source>It was not moved.</source>
      <translation>No se movió.</translation>
    </message>
    <message>
      <source>It was not validated.</source>
      <translation>No se validó.</translation>
    </message>
    <message>
      <source>Its ROIs become:</source>
      <translation>Sus ROI pasan a ser:</translation>
    </message>
    <message>
      <source>Its bands fit far better in reverse order, or with red and blue swapped: choose them in the order of the training image.</source>
      <translation>Sus bandas encajan mucho mejor en orden inverso, o con el rojo y el azul intercambiados: elíjalas en el orden de la imagen de entrenamiento.</translation>
    </message>
    <message>
      <source>Its name or code in the ROIs.</source>
      <translation>Su nombre o código en las ROI.</translation>
    </message>
    <message>
      <source>Its robust lower bound</source>
      <translation>Su límite inferior robusto</translation>
    </message>
    <message>
      <source>Its robust upper bound</source>
      <translation>Su límite superior robusto</translation>
    </message>
    <message>
      <source>Its standard 95% half-width</source>
      <translation>Su semiamplitud estándar al 95%</translation>
    </message>
    <message>
      <source>JM</source>
      <translation>JM</translation>
    </message>
    <message>
      <source>Jeffries-Matusita distance on all bands: 0 is the same, 2 is apart</source>
      <translation>Distancia de Jeffries-Matusita en todas las bandas: 0 es iguales, 2 es separadas</translation>
    </message>
    <message>
      <source>Junction</source>
      <translation>Cruce</translation>
    </message>
    <message>
      <source>Junctions and ends, with the number of lines that meet there.</source>
      <translation>Cruces y extremos, con el número de líneas que concurren en ellos.</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>Label clusters</source>
      <translation>Etiquetar clústeres</translation>
    </message>
    <message>
      <source>Label the sample</source>
      <translation>Etiquetar la muestra</translation>
    </message>
    <message>
      <source>Label the sample…</source>
      <translation>Etiquetar la muestra…</translation>
    </message>
    <message>
      <source>Labelled</source>
      <translation>Etiquetado</translation>
    </message>
    <message>
      <source>Labelled pixels inside both {first} and {second}: {counts[0]:,} of {first}, and {counts[1]:,} of {second}.</source>
      <translation>Píxeles etiquetados dentro de {first} y de {second} a la vez: {counts[0]} de {first} y {counts[1]} de {second}.</translation>
    </message>
    <message>
      <source>Labelled pixels left out because they are nodata, masked or saturated: {count}.</source>
      <translation>Píxeles etiquetados omitidos por ser sin datos o estar enmascarados o saturados: {count}.</translation>
    </message>
    <message>
      <source>Labelled points</source>
      <translation>Puntos etiquetados</translation>
    </message>
    <message>
      <source>Large classes were sampled, so they weigh less in these figures than on the map.</source>
      <translation>Las clases grandes se muestrearon, así que pesan menos en estas cifras que en el mapa.</translation>
    </message>
    <message>
      <source>Larger leaves are less misled by wrong labels.</source>
      <translation>Las hojas más grandes son menos sensibles a las etiquetas erróneas.</translation>
    </message>
    <message>
      <source>Lasso pixels, and see them on the map. The right button still turns the view</source>
      <translation>Seleccionar píxeles con el lazo y verlos en el mapa. El botón derecho sigue girando la vista</translation>
    </message>
    <message>
      <source>Later ROIs</source>
      <translation>ROI posteriores</translation>
    </message>
    <message>
      <source>Later image</source>
      <translation>Imagen posterior</translation>
    </message>
    <message>
      <source>Later image, normalized</source>
      <translation>Imagen posterior, normalizada</translation>
    </message>
    <message>
      <source>Later map</source>
      <translation>Mapa posterior</translation>
    </message>
    <message>
      <source>Learns each class from the pixels under its training ROIs, and maps the whole image. The map opens with the names and colours of the classes. auto is always tested on ROIs that it has not seen, and the other methods if you ask for the report. The methods are:</source>
      <translation>Aprende cada clase de los píxeles bajo sus ROI de entrenamiento, y cartografía toda la imagen. El mapa se abre con los nombres y colores de las clases. auto se evalúa siempre en ROI que no ha visto, y los demás métodos si pide el informe. Los métodos son:</translation>
    </message>
    <message>
      <source>Learns each class from the pixels under its training ROIs, and saves a model for “Apply a model” to use on this scene or others. It also tests the method on ROIs that it has not seen. The methods are:</source>
      <translation>Aprende cada clase de los píxeles bajo sus ROI de entrenamiento y guarda un modelo para usarlo con «Aplicar un modelo» en esta escena o en otras. También prueba el método con ROI que no ha visto. Los métodos son:</translation>
    </message>
    <message>
      <source>Leaves out a collar that has the same value in every band, such as 0 or 255, though the file does not call it nodata.</source>
      <translation>Omite un margen que tiene el mismo valor en todas las bandas, como 0 o 255, aunque el archivo no lo declare sin datos.</translation>
    </message>
    <message>
      <source>Leaves pixels that are unlike every class Unclassified. 0.01 rejects those that are farther from their class than 99% of its own pixels should be. For forest, svm and knn it is the lowest probability that is accepted. 0 rejects none.</source>
      <translation>Deja como Unclassified los píxeles que no se parecen a ninguna clase. 0.01 rechaza los que están más lejos de su clase de lo que debería estar el 99% de los píxeles de esta. Para forest, svm y knn es la probabilidad mínima que se acepta. 0 no rechaza ninguno.</translation>
    </message>
    <message>
      <source>Left out these bands, which are nodata everywhere or marked as bad: {bands}.</source>
      <translation>Se omitieron estas bandas, que no tienen datos en ningún lugar o están marcadas como defectuosas: {bands}.</translation>
    </message>
    <message>
      <source>Left out {band}: it is constant.</source>
      <translation>Se omitió {band}: es constante.</translation>
    </message>
    <message>
      <source>Left out {band}: it is identical to {original}.</source>
      <translation>Se omitió {band}: es idéntica a {original}.</translation>
    </message>
    <message>
      <source>Left out {band}: it is {original} with the other sign.</source>
      <translation>Se omitió {band}: es {original} con el signo opuesto.</translation>
    </message>
    <message>
      <source>Length and width are in metres. Support is the share that lies on road pixels, or their mean probability. Confidence, from 0 to 1, is highest for long streets with clear kerbs.</source>
      <translation>La longitud y el ancho están en metros. El soporte (support) es la proporción que cae sobre píxeles de vía, o su probabilidad media. La confianza (confidence), de 0 a 1, es máxima en calles largas con bordes nítidos.</translation>
    </message>
    <message>
      <source>Light the parts of the scene that no ROI covers</source>
      <translation>Iluminar las partes de la escena que ninguna ROI cubre</translation>
    </message>
    <message>
      <source>Like the training pixels (up to 0.3)</source>
      <translation>Como los píxeles de entrenamiento (hasta 0.3)</translation>
    </message>
    <message>
      <source>Lines are class means, and shading is one standard deviation. The pixel under the cursor is dashed.</source>
      <translation>Las líneas son las medias de las clases, y el sombreado, una desviación estándar. La línea discontinua es el píxel bajo el cursor.</translation>
    </message>
    <message>
      <source>Lines, drawn anywhere and at any size. Those with the same name in the first text field are one template. Without names, those that meet are.</source>
      <translation>Líneas, dibujadas en cualquier lugar y a cualquier tamaño. Las que tienen el mismo nombre en el primer campo de texto forman una plantilla. Sin nombres, la forman las que se tocan.</translation>
    </message>
    <message>
      <source>Load sample</source>
      <translation>Cargar ejemplo</translation>
    </message>
    <message>
      <source>Longest gap to bridge, in metres</source>
      <translation>Hueco máximo que salvar, en metros</translation>
    </message>
    <message>
      <source>Looks like</source>
      <translation>Se parece a</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>Pérdida</translation>
    </message>
    <message>
      <source>Loss and gain of</source>
      <translation>Pérdida y ganancia de</translation>
    </message>
    <message>
      <source>Loss and gain, unadjusted</source>
      <translation>Pérdida y ganancia, sin ajustar</translation>
    </message>
    <message>
      <source>Lower it if dead ends get joined. By default, ends that point straight at each other are joined across up to nine widths, or 54 m for narrow roads.</source>
      <translation>Redúzcalo si se unen vías sin salida. De forma predeterminada, los extremos que se apuntan directamente se unen hasta una distancia de nueve anchos, o de 54 m en vías estrechas.</translation>
    </message>
    <message>
      <source>Lowest confidence</source>
      <translation>Confianza mínima</translation>
    </message>
    <message>
      <source>Lowest score</source>
      <translation>Puntuación mínima</translation>
    </message>
    <message>
      <source>Magnitude of change</source>
      <translation>Magnitud del cambio</translation>
    </message>
    <message>
      <source>Mahalanobis distance</source>
      <translation>Distancia de Mahalanobis</translation>
    </message>
    <message>
      <source>Make a cloud-free composite</source>
      <translation>Crear un compuesto sin nubes</translation>
    </message>
    <message>
      <source>Makes a polygon of each patch of a class map, with the code, name and colour of its class, and its true hectares in any CRS. Pixels join by their sides, and nodata gets no polygon.</source>
      <translation>Crea un polígono de cada mancha de un mapa de clases, con el código, el nombre y el color de su clase, y sus hectáreas reales en cualquier SRC. Los píxeles se unen por sus lados, y los píxeles sin datos no reciben polígono.</translation>
    </message>
    <message>
      <source>Makes one image out of the clear pixels of many dates, and mosaics those that lie side by side. With a period it makes a stack, with gaps filled in time, in which a classifier sees how each class changes through the year.</source>
      <translation>Crea una imagen con los píxeles despejados de muchas fechas, y une en mosaico las contiguas. Con un periodo crea una pila, con los huecos rellenados en el tiempo, en la que un clasificador ve cómo cambia cada clase a lo largo del año.</translation>
    </message>
    <message>
      <source>Manage packages…</source>
      <translation>Administrar paquetes…</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>Map change and draw its reference sample</source>
      <translation>Cartografiar cambios y generar su muestra de referencia</translation>
    </message>
    <message>
      <source>Map class</source>
      <translation>Clase del mapa</translation>
    </message>
    <message>
      <source>Map the scene's other pixels too</source>
      <translation>Cartografiar también los demás píxeles de la escena</translation>
    </message>
    <message>
      <source>Mapped as it</source>
      <translation>Asignados a ella</translation>
    </message>
    <message>
      <source>Mapped hectares</source>
      <translation>Hectáreas cartografiadas</translation>
    </message>
    <message>
      <source>Mapping on Dask workers: {count}.</source>
      <translation>Generando el mapa en nodos de trabajo de Dask: {count}.</translation>
    </message>
    <message>
      <source>Maps an image from a few ROIs, and fits outlines to its roofs along the image's edges.</source>
      <translation>Clasifica una imagen a partir de unas pocas ROI y ajusta contornos a sus tejados siguiendo los bordes de la imagen.</translation>
    </message>
    <message>
      <source>Maps an image, and fits a network of centre lines to its road class.</source>
      <translation>Clasifica una imagen y ajusta una red de líneas centrales a su clase de vías.</translation>
    </message>
    <message>
      <source>Maps an image, removes the speckle, and tests the result on separate reference data.</source>
      <translation>Clasifica una imagen, elimina el moteado y prueba el resultado con datos de referencia independientes.</translation>
    </message>
    <message>
      <source>Maps and counts what each class became, on the grid of the earlier map. Classes are matched by name, so their codes may differ. The counts are unadjusted: errors in either map look like change. To estimate the true change, give the change map to “Draw a reference sample” and “Assess accuracy”.</source>
      <translation>Cartografía y cuenta en qué se convirtió cada clase, sobre la cuadrícula del mapa anterior. Las clases se emparejan por nombre, así que sus códigos pueden ser distintos. Los conteos están sin ajustar: los errores de cualquiera de los dos mapas parecen cambios. Para estimar el cambio real, use el mapa de cambios en «Generar una muestra de referencia» y «Evaluar la exactitud».</translation>
    </message>
    <message>
      <source>Maps or compresses an image with a saved model. It needs the bands that the model was trained on, in the same units. Their order does not matter if they have wavelengths or names; the log shows how they were matched.</source>
      <translation>Clasifica o comprime una imagen con un modelo guardado. Necesita las bandas con las que se entrenó el modelo, en las mismas unidades. Su orden no importa si tienen longitudes de onda o nombres; el registro muestra cómo se emparejaron.</translation>
    </message>
    <message>
      <source>Maps where the land changed between two images, with no labels. It learns from the unchanged land how light and haze differ, so at least half should be unchanged, and of the same season. Mask clouds first. To learn what the land became, give the map to “Compare two dates”.</source>
      <translation>Cartografía dónde cambió el terreno entre dos imágenes, sin etiquetas. Aprende del terreno sin cambios cómo difieren la luz y la bruma, por lo que al menos la mitad debe estar sin cambios y ser de la misma estación. Enmascare antes las nubes. Para saber en qué se convirtió el terreno, pase el mapa a «Comparar dos fechas».</translation>
    </message>
    <message>
      <source>Mask</source>
      <translation>Máscara</translation>
    </message>
    <message>
      <source>Mask clouds and their shadows</source>
      <translation>Enmascarar las nubes y sus sombras</translation>
    </message>
    <message>
      <source>Mask values to keep</source>
      <translation>Valores de la máscara a conservar</translation>
    </message>
    <message>
      <source>Masked as cloud, cirrus or shadow: {share:.1%} of the scene.</source>
      <translation>Enmascarado como nube, cirro o sombra: {share:.1%} de la escena.</translation>
    </message>
    <message>
      <source>Masked share of the scene</source>
      <translation>Proporción enmascarada de la escena</translation>
    </message>
    <message>
      <source>Masking clouds needs the product's {name} file: download it, or turn masking off.</source>
      <translation>Para enmascarar las nubes se necesita el archivo {name} del producto: descárguelo o desactive el enmascarado.</translation>
    </message>
    <message>
      <source>Match bands</source>
      <translation>Emparejar bandas</translation>
    </message>
    <message>
      <source>Match classes</source>
      <translation>Emparejar las clases</translation>
    </message>
    <message>
      <source>Matched and unmatched parts</source>
      <translation>Partes coincidentes y no coincidentes</translation>
    </message>
    <message>
      <source>Maximum likelihood</source>
      <translation>Máxima verosimilitud</translation>
    </message>
    <message>
      <source>Mean intersection over union of matched polygons</source>
      <translation>Intersección sobre unión media de los polígonos coincidentes</translation>
    </message>
    <message>
      <source>Means</source>
      <translation>Medias</translation>
    </message>
    <message>
      <source>Measure class areas</source>
      <translation>Medir las áreas de las clases</translation>
    </message>
    <message>
      <source>Measure homogeneity</source>
      <translation>Medir la homogeneidad</translation>
    </message>
    <message>
      <source>Measures how uniform each band is: the kurtosis of its values, and five indices of its runs of equal grey level at 0, 45, 90 and 135 degrees. They are short-run emphasis (sre), long-run emphasis (lre), grey-level and run-length nonuniformity (gln, rln) and run percentage (rp). Uniform land has a low sre and rp, and a high lre.</source>
      <translation>Mide la uniformidad de cada banda: la curtosis de sus valores y cinco índices de sus rachas de igual nivel de gris a 0, 45, 90 y 135 grados. Son el énfasis en rachas cortas (sre), el énfasis en rachas largas (lre), la no uniformidad del nivel de gris y de la longitud de racha (gln, rln) y el porcentaje de rachas (rp). Un terreno uniforme tiene sre y rp bajos, y lre alto.</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Fusionar</translation>
    </message>
    <message>
      <source>Merge classes</source>
      <translation>Fusionar clases</translation>
    </message>
    <message>
      <source>Merge the class into another…</source>
      <translation>Fusionar la clase con otra…</translation>
    </message>
    <message>
      <source>Merges, renames and recodes classes, and then burns in correction polygons. It writes a new map, and nodata stays nodata. Corrections that name their classes can be applied again to a better map. Correct the map before you draw its reference sample.</source>
      <translation>Fusiona, renombra y recodifica clases, y después graba polígonos de corrección. Escribe un mapa nuevo, y los píxeles sin datos siguen sin datos. Las correcciones que nombran sus clases pueden aplicarse de nuevo a un mapa mejor. Corrija el mapa antes de generar su muestra de referencia.</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Métodos</translation>
    </message>
    <message>
      <source>Minimum distance</source>
      <translation>Distancia mínima</translation>
    </message>
    <message>
      <source>Minimum mapping unit in square metres</source>
      <translation>Unidad mínima cartografiable, en metros cuadrados</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Omitido</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Model axes</source>
      <translation>Ejes del modelo</translation>
    </message>
    <message>
      <source>Model axes need a model: choose one from classify or train.</source>
      <translation>Los ejes del modelo necesitan un modelo: elija uno de classify o train.</translation>
    </message>
    <message>
      <source>Model axis {number}</source>
      <translation>Eje del modelo {number}</translation>
    </message>
    <message>
      <source>Model of {scene}</source>
      <translation>Modelo de {scene}</translation>
    </message>
    <message>
      <source>Model, uncompressed</source>
      <translation>Modelo, sin comprimir</translation>
    </message>
    <message>
      <source>Models a lumpy class, such as crops or roofs, as up to this many Gaussians, which are merged in the map. auto, forest, svm and knn need none.</source>
      <translation>Modela una clase heterogénea, como cultivos o tejados, con este número de gaussianas como máximo, que se unen en el mapa. auto, forest, svm y knn no las necesitan.</translation>
    </message>
    <message>
      <source>More bands to stack</source>
      <translation>Más bandas para apilar</translation>
    </message>
    <message>
      <source>More fit a little better, and encode more slowly.</source>
      <translation>Con más, el ajuste es algo mejor y la codificación, más lenta.</translation>
    </message>
    <message>
      <source>More fit a little better, and take longer.</source>
      <translation>Con más, el ajuste es algo mejor y tarda más.</translation>
    </message>
    <message>
      <source>More scenes</source>
      <translation>Más escenas</translation>
    </message>
    <message>
      <source>More speed on large scenes</source>
      <translation>Más velocidad en escenas grandes</translation>
    </message>
    <message>
      <source>More trees are steadier, and slower.</source>
      <translation>Con más árboles es más estable y más lento.</translation>
    </message>
    <message>
      <source>More voxels show finer detail, and need more pixels to fill them.</source>
      <translation>Más vóxeles muestran más detalle y necesitan más píxeles para llenarse.</translation>
    </message>
    <message>
      <source>Most subclasses in a class</source>
      <translation>Máximo de subclases por clase</translation>
    </message>
    <message>
      <source>Most training pixels</source>
      <translation>Máximo de píxeles de entrenamiento</translation>
    </message>
    <message>
      <source>Most training pixels per class</source>
      <translation>Máximo de píxeles de entrenamiento por clase</translation>
    </message>
    <message>
      <source>Mostly hidden</source>
      <translation>Oculta en su mayor parte</translation>
    </message>
    <message>
      <source>Moves the later image back if it lies half a pixel or more from the earlier, and refuses images that no single shift lines up.</source>
      <translation>Devuelve a su lugar la imagen posterior si está a medio píxel o más de la anterior, y rechaza las imágenes que ningún desplazamiento único alinea.</translation>
    </message>
    <message>
      <source>N</source>
      <translation>N</translation>
    </message>
    <message>
      <source>Name, such as water:</source>
      <translation>Nombre, como agua:</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>Nombre:</translation>
    </message>
    <message>
      <source>Names or codes, such as forest, water or 1, 4-6. Empty means all.</source>
      <translation>Nombres o códigos, como bosque, agua o 1, 4-6. Vacío significa todas.</translation>
    </message>
    <message>
      <source>Narrow (Shift+Ctrl)</source>
      <translation>Restringir (Mayús+Ctrl)</translation>
    </message>
    <message>
      <source>Natural colour</source>
      <translation>Color natural</translation>
    </message>
    <message>
      <source>Nearest neighbours</source>
      <translation>Vecinos más cercanos</translation>
    </message>
    <message>
      <source>Needed only if the table has several columns that could be meant.</source>
      <translation>Solo hace falta si la tabla tiene varias columnas posibles.</translation>
    </message>
    <message>
      <source>Needs</source>
      <translation>Necesita</translation>
    </message>
    <message>
      <source>Net</source>
      <translation>Neto</translation>
    </message>
    <message>
      <source>New class</source>
      <translation>Clase nueva</translation>
    </message>
    <message>
      <source>New classes: {classes}.</source>
      <translation>Clases nuevas: {classes}.</translation>
    </message>
    <message>
      <source>New copies go into the private folder, and are used in place of the broken ones, by other plugins too. NumPy, GDAL and PyQt are never replaced.</source>
      <translation>Las copias nuevas van a la carpeta privada y se usan en lugar de las dañadas, también en otros complementos. NumPy, GDAL y PyQt nunca se sustituyen.</translation>
    </message>
    <message>
      <source>New copies of {packages} are in {folder}. Restart QGIS to use them.</source>
      <translation>Hay copias nuevas de {packages} en {folder}. Reinicie QGIS para usarlas.</translation>
    </message>
    <message>
      <source>New layer of corrections</source>
      <translation>Nueva capa de correcciones</translation>
    </message>
    <message>
      <source>New selection</source>
      <translation>Nueva selección</translation>
    </message>
    <message>
      <source>New training layer</source>
      <translation>Nueva capa de entrenamiento</translation>
    </message>
    <message>
      <source>New training layer…</source>
      <translation>Nueva capa de entrenamiento…</translation>
    </message>
    <message>
      <source>Next ({number}/{total})</source>
      <translation>Siguiente ({number}/{total})</translation>
    </message>
    <message>
      <source>Next image</source>
      <translation>Otra imagen</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address}: check that it runs, and write its address like tcp://host:8786.</source>
      <translation>Ningún planificador de Dask responde en {address}: compruebe que está en marcha y escriba su dirección como tcp://host:8786.</translation>
    </message>
    <message>
      <source>No ROI covers this. Click to see it on the map</source>
      <translation>Ninguna ROI cubre esto. Haga clic para verlo en el mapa</translation>
    </message>
    <message>
      <source>No ROI has a valid pixel: check that they lie on the image's data.</source>
      <translation>Ninguna ROI tiene un píxel válido: compruebe que caen sobre los datos de la imagen.</translation>
    </message>
    <message>
      <source>No ROI has both a geometry and a class in the field “{name}”: check the field, and the layer's filter and selection.</source>
      <translation>Ninguna ROI tiene a la vez una geometría y una clase en el campo «{name}»: revise el campo, y el filtro y la selección de la capa.</translation>
    </message>
    <message>
      <source>No ROIs</source>
      <translation>Sin ROI</translation>
    </message>
    <message>
      <source>No band varies in both {before} and {after}, so they cannot be compared.</source>
      <translation>Ninguna banda varía tanto en {before} como en {after}, así que no se pueden comparar.</translation>
    </message>
    <message>
      <source>No cluster got a class: check that the labels or the table belong to this map.</source>
      <translation>Ningún clúster recibió una clase: compruebe que las etiquetas o la tabla corresponden a este mapa.</translation>
    </message>
    <message>
      <source>No cluster is mostly {classes}: more clusters may tell them apart.</source>
      <translation>Ningún clúster es mayoritariamente {classes}: con más clústeres quizá se distingan.</translation>
    </message>
    <message>
      <source>No image is in view: tick one in the Layers panel.</source>
      <translation>No hay ninguna imagen a la vista: marque una en el panel Capas.</translation>
    </message>
    <message>
      <source>No installed package fails to load.</source>
      <translation>Todos los paquetes instalados se cargan bien.</translation>
    </message>
    <message>
      <source>No labelled pixel is valid: check that the labels lie on the image's data, inside any area and mask, and that different classes do not cover each other.</source>
      <translation>Ningún píxel etiquetado es válido: compruebe que las etiquetas caen sobre los datos de la imagen, dentro del área y la máscara si las hay, y que las distintas clases no se cubren entre sí.</translation>
    </message>
    <message>
      <source>No labelled pixel lies inside both shapes.</source>
      <translation>Ningún píxel etiquetado está dentro de ambas formas.</translation>
    </message>
    <message>
      <source>No labelled reference lies on a mapped pixel: check the CRS of both, and the area.</source>
      <translation>Ninguna referencia etiquetada cae sobre un píxel cartografiado: revise el SRC de ambos y el área.</translation>
    </message>
    <message>
      <source>No pair of classes is confused. Label what is unexplored, or classify.</source>
      <translation>Ningún par de clases se confunde. Etiquete lo inexplorado, o clasifique.</translation>
    </message>
    <message>
      <source>No pixel has one of these classes, so there is no polygon.</source>
      <translation>Ningún píxel tiene una de estas clases, así que no hay ningún polígono.</translation>
    </message>
    <message>
      <source>No pixel is clear on any date: check the mask values to keep, the area and the nodata value.</source>
      <translation>Ningún píxel está despejado en ninguna fecha: revise los valores de la máscara a conservar, el área y el valor sin datos.</translation>
    </message>
    <message>
      <source>No place matches well enough to measure a shift between the images: check that they show the same land, and line up.</source>
      <translation>Ningún lugar coincide lo bastante para medir un desplazamiento entre las imágenes: compruebe que muestran el mismo terreno y que están alineadas.</translation>
    </message>
    <message>
      <source>No point has a class in the field “{name}” yet: fill it in.</source>
      <translation>Ningún punto tiene aún una clase en el campo «{name}»: rellénelo.</translation>
    </message>
    <message>
      <source>No scene has a valid labelled pixel: check the ROIs and their CRS.</source>
      <translation>Ninguna escena tiene un píxel etiquetado válido: revise las ROI y su SRC.</translation>
    </message>
    <message>
      <source>No search area lies on the raster: check their CRS, filter and selection.</source>
      <translation>Ningún área de búsqueda cae sobre el ráster: revise su SRC, filtro y selección.</translation>
    </message>
    <message>
      <source>No single shift lines the images up: {count} of {total} places are off by up to {distance:.1f} pixels, and their edges would look like change.</source>
      <translation>Ningún desplazamiento único alinea las imágenes: {count} de {total} lugares se desvían hasta {distance:.1f} píxeles, y sus bordes parecerían cambios.</translation>
    </message>
    <message>
      <source>No two classes overlap by as much as 1%.</source>
      <translation>No hay dos clases que se solapen ni en un 1%.</translation>
    </message>
    <message>
      <source>No uncertain place is unlike the ROIs.</source>
      <translation>No hay ningún lugar incierto distinto de las ROI.</translation>
    </message>
    <message>
      <source>No version of these packages suits this QGIS: update QGIS, or install them the way that QGIS was installed ({detail}).</source>
      <translation>Ninguna versión de estos paquetes es compatible con este QGIS: actualice QGIS o instálelos del mismo modo en que se instaló QGIS ({detail}).</translation>
    </message>
    <message>
      <source>No zone holds a mapped pixel: check their CRS, filter and selection.</source>
      <translation>Ninguna zona contiene un píxel cartografiado: revise su SRC, filtro y selección.</translation>
    </message>
    <message>
      <source>No zone lies on the raster: check their CRS, filter and selection.</source>
      <translation>Ninguna zona cae sobre el ráster: revise su SRC, filtro y selección.</translation>
    </message>
    <message>
      <source>Nodata value</source>
      <translation>Valor sin datos</translation>
    </message>
    <message>
      <source>Nodata value of the reference raster</source>
      <translation>Valor sin datos del ráster de referencia</translation>
    </message>
    <message>
      <source>Nodes</source>
      <translation>Nodos</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ninguna</translation>
    </message>
    <message>
      <source>Not judged</source>
      <translation>Sin juzgar</translation>
    </message>
    <message>
      <source>Not reached or removed</source>
      <translation>Pendientes o eliminados</translation>
    </message>
    <message>
      <source>Not used for the training.</source>
      <translation>No se usan en el entrenamiento.</translation>
    </message>
    <message>
      <source>Nothing is masked or unmapped.</source>
      <translation>No hay nada enmascarado ni sin cartografiar.</translation>
    </message>
    <message>
      <source>Nothing parts {subject} from {other}, so they may be one class: merge them.</source>
      <translation>Nada separa {subject} de {other}, así que pueden ser una sola clase: fusiónelas.</translation>
    </message>
    <message>
      <source>Nothing was added as {name}, because the panel's layers changed.</source>
      <translation>No se añadió nada como {name}, porque las capas del panel cambiaron.</translation>
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: no patch has both an area of {area:g} m² and a confidence of {confidence:g}. Check the class, or lower those two limits.</source>
      <translation>No se encontró nada, así que la capa está vacía: ninguna mancha tiene a la vez un área de {area:g} m² y una confianza de {confidence:g}. Compruebe la clase o reduzca esos dos límites.</translation>
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: no pixel has these values.</source>
      <translation>No se encontró nada, así que la capa está vacía: ningún píxel tiene estos valores.</translation>
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: pixels of {size:.0f} m are too coarse for most buildings.</source>
      <translation>No se encontró nada, así que la capa está vacía: los píxeles de {size:.0f} m son demasiado grandes para la mayoría de los edificios.</translation>
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: the pixels form no line with a confidence of {confidence:g}. Check the class, lower that limit, or give the typical width.</source>
      <translation>No se encontró nada, así que la capa está vacía: los píxeles no forman ninguna línea con una confianza de {confidence:g}. Compruebe la clase, reduzca ese límite o indique la anchura típica.</translation>
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: the pixels form nothing of this kind.</source>
      <translation>No se encontró nada, así que la capa está vacía: los píxeles no forman nada de este tipo.</translation>
    </message>
    <message>
      <source>Nothing was validated, so the model uses fixed weights, which favour each pixel's own spectrum.</source>
      <translation>No se validó nada, así que el modelo usa pesos fijos, que favorecen el espectro de cada píxel.</translation>
    </message>
    <message>
      <source>Novelty</source>
      <translation>Novedad</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>Número de puntos</translation>
    </message>
    <message>
      <source>Numbers and ranges, such as 4, 5, 8-10. Needed unless the mask is binary.</source>
      <translation>Números y rangos, como 4, 5, 8-10. Es necesario salvo que la máscara sea binaria.</translation>
    </message>
    <message>
      <source>Objects that were left out for their low confidence: {count}.</source>
      <translation>Objetos descartados por su baja confianza: {count}.</translation>
    </message>
    <message>
      <source>Of a pretrained model's name and a folder, give only one.</source>
      <translation>Indique solo el nombre de un modelo preentrenado o una carpeta, no ambos.</translation>
    </message>
    <message>
      <source>Of the mapped area</source>
      <translation>Del área cartografiada</translation>
    </message>
    <message>
      <source>Of the overall accuracy. 0.02 gives a 95% interval of about ±4%.</source>
      <translation>De la exactitud global. 0.02 da un intervalo del 95% de alrededor de ±4%.</translation>
    </message>
    <message>
      <source>Of training ROIs, class layers and a training raster, choose one.</source>
      <translation>Elija solo una opción: ROI de entrenamiento, capas de clases o un ráster de entrenamiento.</translation>
    </message>
    <message>
      <source>Of {name}, band {number} is used, which its style shows.</source>
      <translation>De {name} se usa la banda {number}, que es la que muestra su estilo.</translation>
    </message>
    <message>
      <source>Offset</source>
      <translation>Sesgo</translation>
    </message>
    <message>
      <source>Old class</source>
      <translation>Clase anterior</translation>
    </message>
    <message>
      <source>On Linux only. It takes about 5 GB more.</source>
      <translation>Solo en Linux. Ocupa unos 5 GB más.</translation>
    </message>
    <message>
      <source>One band for each class, in order of code. They sum to 1.</source>
      <translation>Una banda por clase, por orden de código. Suman 1.</translation>
    </message>
    <message>
      <source>One band of class codes, from any software. 0 counts unless it is nodata.</source>
      <translation>Una banda de códigos de clase, de cualquier programa. 0 cuenta, salvo que sea el valor sin datos.</translation>
    </message>
    <message>
      <source>One coloured isosurface for each class. Needs labels, scikit-image and trimesh.</source>
      <translation>Una isosuperficie de color por clase. Necesita etiquetas, scikit-image y trimesh.</translation>
    </message>
    <message>
      <source>One raster or band for each date, paired by date or else by order. Downloads, and images whose clouds are nodata, need none.</source>
      <translation>Un ráster o una banda por fecha, emparejados por fecha o, si no, por orden. Las descargas y las imágenes cuyas nubes son sin datos no las necesitan.</translation>
    </message>
    <message>
      <source>One raster with all the bands.</source>
      <translation>Un ráster con todas las bandas.</translation>
    </message>
    <message>
      <source>One self-contained page with a summary, pictures and the settings. Needs Matplotlib.</source>
      <translation>Una página autónoma con un resumen, imágenes y la configuración. Necesita Matplotlib.</translation>
    </message>
    <message>
      <source>Only for a model that was trained with one, on another computer: its name, which downloads it, or its folder.</source>
      <translation>Solo para un modelo entrenado con uno, en otro equipo: su nombre, que lo descarga, o su carpeta.</translation>
    </message>
    <message>
      <source>Only images show while this is open.</source>
      <translation>Mientras etiqueta, solo se ven imágenes.</translation>
    </message>
    <message>
      <source>Only labelled pixels inside these polygons are used.</source>
      <translation>Solo se usan los píxeles etiquetados dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only land that {name} shows as changed was compared. The rest keeps its earlier class.</source>
      <translation>Solo se comparó el terreno que {name} muestra como cambiado. El resto conserva su clase anterior.</translation>
    </message>
    <message>
      <source>Only one class ({name}) has valid pixels, and at least two are needed: add labels of another class, or check the class field or the training raster, in which 0 means no label.</source>
      <translation>Solo una clase ({name}) tiene píxeles válidos, y se necesitan al menos dos: añada etiquetas de otra clase, o revise el campo de clase o el ráster de entrenamiento, en el que 0 significa sin etiqueta.</translation>
    </message>
    <message>
      <source>Only pixels inside these polygons are clustered.</source>
      <translation>Solo se agrupan los píxeles dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only pixels inside these polygons are counted.</source>
      <translation>Solo se cuentan los píxeles dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only pixels inside these polygons are used.</source>
      <translation>Solo se usan los píxeles dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only points can be a probability sample, not polygons, lines or a raster: set the design to none, or draw a reference sample.</source>
      <translation>Solo los puntos pueden ser una muestra probabilística, no los polígonos, las líneas ni un ráster: elija none como diseño de muestreo o genere una muestra de referencia.</translation>
    </message>
    <message>
      <source>Only repair those that fail to load</source>
      <translation>Solo reparar los que no se cargan</translation>
    </message>
    <message>
      <source>Only the land inside these polygons is counted.</source>
      <translation>Solo se cuenta el terreno dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only the map and the reference inside these polygons count.</source>
      <translation>Solo cuentan el mapa y la referencia dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only the pixels inside these polygons are compressed.</source>
      <translation>Solo se comprimen los píxeles dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only the pixels inside these polygons are traced.</source>
      <translation>Solo se vectorizan los píxeles que están dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only the pixels inside these polygons count.</source>
      <translation>Solo cuentan los píxeles dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Only the {count} largest classes have shapes.</source>
      <translation>Solo las {count} clases más grandes tienen formas.</translation>
    </message>
    <message>
      <source>Open a satellite product</source>
      <translation>Abrir un producto satelital</translation>
    </message>
    <message>
      <source>Open the algorithm for the whole image, with these settings</source>
      <translation>Abrir el algoritmo para toda la imagen, con esta configuración</translation>
    </message>
    <message>
      <source>Opens a Sentinel-2 (Level-1C or 2A) or Landsat 4 to 9 (Collection 2, Level 1 or 2) download as one raster of reflectance, with clouds, cirrus and shadows masked. The result is a light virtual raster that points into the download, so keep that where it is.</source>
      <translation>Abre una descarga de Sentinel-2 (nivel 1C o 2A) o de Landsat 4 a 9 (Colección 2, nivel 1 o 2) como un solo ráster de reflectancia, con las nubes, los cirros y las sombras enmascarados. El resultado es un ráster virtual ligero que apunta a la descarga, así que no la cambie de lugar.</translation>
    </message>
    <message>
      <source>Optimistic: the model is right for {accuracy} of {count:,} random pixels, but they come from the same ROIs as its training pixels. Expect less elsewhere.</source>
      <translation>Optimista: el modelo acierta en el {accuracy} de {count} píxeles aleatorios, pero estos proceden de las mismas ROI que sus píxeles de entrenamiento. Espere menos en otros lugares.</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <source>Or a target standard error</source>
      <translation>O un error estándar objetivo</translation>
    </message>
    <message>
      <source>Original</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>Other band files, another date or an elevation model. Their bands follow the image's, resampled to its grid where they differ.</source>
      <translation>Otros archivos de bandas, otra fecha o un modelo de elevación. Sus bandas van tras las de la imagen, remuestreadas a su cuadrícula si difieren.</translation>
    </message>
    <message>
      <source>Other class</source>
      <translation>Otra clase</translation>
    </message>
    <message>
      <source>Other tiles or dates with the same bands, in the same units. The model learns from every scene that lies under an ROI.</source>
      <translation>Otras teselas o fechas con las mismas bandas, en las mismas unidades. El modelo aprende de todas las escenas que quedan bajo alguna ROI.</translation>
    </message>
    <message>
      <source>Other ways to classify</source>
      <translation>Otras formas de clasificar</translation>
    </message>
    <message>
      <source>Outputs have its grid, with the later image's pixel size if that is far larger.</source>
      <translation>Las salidas tienen su cuadrícula, con el tamaño de píxel de la imagen posterior si es mucho mayor.</translation>
    </message>
    <message>
      <source>Overall accuracy, adjusted</source>
      <translation>Exactitud global, ajustada</translation>
    </message>
    <message>
      <source>Overall accuracy, counted</source>
      <translation>Exactitud global, por conteo</translation>
    </message>
    <message>
      <source>Overall {overall}, kappa {kappa}, quantity disagreement {quantity}, allocation disagreement {allocation}.</source>
      <translation>Global {overall}, kappa {kappa}, desacuerdo de cantidad {quantity}, desacuerdo de asignación {allocation}.</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Solapamiento</translation>
    </message>
    <message>
      <source>Overlap is the share that two classes have in common on the axes that best part them, going by pixels that took no part in choosing those.</source>
      <translation>El solapamiento es la parte que dos clases tienen en común en los ejes que mejor las separan, según píxeles que no intervinieron en su elección.</translation>
    </message>
    <message>
      <source>Overlap is the share that two classes have in common on the three axes.</source>
      <translation>El solapamiento es la parte que dos clases tienen en común en los tres ejes.</translation>
    </message>
    <message>
      <source>Overlapping pixels</source>
      <translation>Píxeles solapados</translation>
    </message>
    <message>
      <source>Overlaps</source>
      <translation>Solapamientos</translation>
    </message>
    <message>
      <source>Overlaps need at least two classes with valid pixels: check the class field.</source>
      <translation>Los solapamientos necesitan al menos dos clases con píxeles válidos: revise el campo de clase.</translation>
    </message>
    <message>
      <source>PCA's RMSE</source>
      <translation>RMSE del ACP</translation>
    </message>
    <message>
      <source>PCA's correlation</source>
      <translation>Correlación del ACP</translation>
    </message>
    <message>
      <source>PNG images (*.png)</source>
      <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Paquetes</translation>
    </message>
    <message>
      <source>Paint</source>
      <translation>Pintar</translation>
    </message>
    <message>
      <source>Paint a few strokes of “{name}” on the map, in different places.</source>
      <translation>Pinte unos trazos de «{name}» en el mapa, en lugares distintos.</translation>
    </message>
    <message>
      <source>Paint the class. The keys 1 to 0 choose it, and the right button erases</source>
      <translation>Pintar la clase. Las teclas 1 a 0 la eligen, y el botón derecho borra</translation>
    </message>
    <message>
      <source>Paint what you see in the ring, in its true class. If unsure, go on.</source>
      <translation>Pinte lo que vea en el anillo, con su clase verdadera. Si duda, siga adelante.</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>Parámetro</translation>
    </message>
    <message>
      <source>Patches more than {size:.0f} m across were left out: {count}.</source>
      <translation>Parches omitidos por medir más de {size:.0f} m de lado a lado: {count}.</translation>
    </message>
    <message>
      <source>Patches under the minimum area that found no neighbour to join: {count}.</source>
      <translation>Manchas menores que el área mínima que no encontraron una vecina a la que unirse: {count}.</translation>
    </message>
    <message>
      <source>Percent of the mapped area. Rows are map classes, and columns reference classes. Errors are red.</source>
      <translation>Porcentaje del área cartografiada. Las filas son las clases del mapa, y las columnas las de referencia. Los errores van en rojo.</translation>
    </message>
    <message>
      <source>Percentages are of each zone's mapped area.</source>
      <translation>Los porcentajes son del área cartografiada de cada zona.</translation>
    </message>
    <message>
      <source>Percentages are of the mapped area, {mapped}.</source>
      <translation>Los porcentajes son del área cartografiada, {mapped}.</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Periodo</translation>
    </message>
    <message>
      <source>Periods: {count}, from {first} to {last}.</source>
      <translation>Periodos: {count}, de {first} a {last}.</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Imagen en color</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <source>Pin this image, instead of following the active layer</source>
      <translation>Fijar esta imagen, en lugar de seguir la capa activa</translation>
    </message>
    <message>
      <source>Pixels</source>
      <translation>Píxeles</translation>
    </message>
    <message>
      <source>Pixels changed</source>
      <translation>Píxeles cambiados</translation>
    </message>
    <message>
      <source>Pixels changed: {pixels:,}, or {hectares:,.2f} ha.</source>
      <translation>Píxeles cambiados: {pixels:,}, o {hectares:,.2f} ha.</translation>
    </message>
    <message>
      <source>Pixels changed: {pixels:,}.</source>
      <translation>Píxeles cambiados: {pixels:,}.</translation>
    </message>
    <message>
      <source>Pixels classified: {count}.</source>
      <translation>Píxeles clasificados: {count}.</translation>
    </message>
    <message>
      <source>Pixels left out because ROIs of different classes cover them: {count}.</source>
      <translation>Píxeles omitidos porque los cubren ROI de clases distintas: {count}.</translation>
    </message>
    <message>
      <source>Pixels left unclassified: {count}.</source>
      <translation>Píxeles que quedaron sin clasificar: {count}.</translation>
    </message>
    <message>
      <source>Pixels more standard deviations than this from every class are Unclassified.</source>
      <translation>Los píxeles a más de este número de desviaciones estándar de todas las clases quedan como Unclassified.</translation>
    </message>
    <message>
      <source>Pixels that no ROI resembles, with a novelty above 0.5: {share}.</source>
      <translation>Píxeles a los que no se parece ninguna ROI, con una novedad superior a 0,5: {share}.</translation>
    </message>
    <message>
      <source>Pixels that were held out of training, in {count} rounds.</source>
      <translation>Píxeles reservados fuera del entrenamiento, en {count} rondas.</translation>
    </message>
    <message>
      <source>Point {number}: what is in the outline?</source>
      <translation>Punto {number}: ¿qué hay en el píxel?</translation>
    </message>
    <message>
      <source>Point {number}: you gave “{name}”</source>
      <translation>Punto {number}: indicó «{name}»</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Points are drawn only inside these polygons.</source>
      <translation>Solo se generan puntos dentro de estos polígonos.</translation>
    </message>
    <message>
      <source>Points in random order, each with its stratum and an empty label.</source>
      <translation>Puntos en orden aleatorio, cada uno con su estrato y una etiqueta vacía.</translation>
    </message>
    <message>
      <source>Points on nodata, or outside the map or the area: {count}.</source>
      <translation>Puntos sobre píxeles sin datos, o fuera del mapa o del área: {count}.</translation>
    </message>
    <message>
      <source>Points skipped because they have no geometry: {count}.</source>
      <translation>Puntos omitidos porque no tienen geometría: {count}.</translation>
    </message>
    <message>
      <source>Points skipped because they repeat another of the sample: {count}.</source>
      <translation>Puntos omitidos porque repiten otro de la muestra: {count}.</translation>
    </message>
    <message>
      <source>Points that were added to the sample are not in the adjusted figures: {count}.</source>
      <translation>Los puntos añadidos a la muestra no entran en las cifras ajustadas: {count}.</translation>
    </message>
    <message>
      <source>Points with no reference class were left out ({count:,}).</source>
      <translation>Se omitieron los puntos sin clase de referencia ({count:,}).</translation>
    </message>
    <message>
      <source>Points without a class: {count:,} of {total:,} (“cannot tell”: {unclear:,}; not reached or removed: {blank:,}). They are left out, which is fair only if they are like the others.</source>
      <translation>Puntos sin clase: {count:,} de {total:,} («no se distingue»: {unclear:,}; pendientes o eliminados: {blank:,}). Se omiten, lo que solo es válido si son como los demás.</translation>
    </message>
    <message>
      <source>Points, each of which counts once, or polygons or lines, whose pixels count.</source>
      <translation>Puntos, cada uno de los cuales cuenta una vez, o polígonos o líneas, de los que cuentan sus píxeles.</translation>
    </message>
    <message>
      <source>Polygons added as {name}: {count}. Undo removes them.</source>
      <translation>Polígonos añadidos como {name}: {count}. Deshacer los elimina.</translation>
    </message>
    <message>
      <source>Polygons in any CRS. Later ones lie over earlier ones.</source>
      <translation>Polígonos en cualquier SRC. Los posteriores quedan sobre los anteriores.</translation>
    </message>
    <message>
      <source>Polygons of the same name are one zone. By default it is the first text field that tells all of them apart, or else the feature's id.</source>
      <translation>Los polígonos con el mismo nombre forman una zona. De forma predeterminada es el primer campo de texto que los distingue a todos o, si no lo hay, el id del objeto espacial.</translation>
    </message>
    <message>
      <source>Polygons that each hold one object at most.</source>
      <translation>Polígonos que contienen como máximo un objeto cada uno.</translation>
    </message>
    <message>
      <source>Polygons, lines or points of known class, in any CRS. A categorized style gives the classes their names and colours.</source>
      <translation>Polígonos, líneas o puntos de clase conocida, en cualquier SRC. Un estilo categorizado da a las clases sus nombres y colores.</translation>
    </message>
    <message>
      <source>Polygons, lines or points of known class.</source>
      <translation>Polígonos, líneas o puntos de clase conocida.</translation>
    </message>
    <message>
      <source>Polygons, such as districts, that each get their own rows.</source>
      <translation>Polígonos, como distritos, cada uno con sus propias filas.</translation>
    </message>
    <message>
      <source>Polygons: {count:,}, with {hectares:,.2f} ha.</source>
      <translation>Polígonos: {count:,}, con {hectares:,.2f} ha.</translation>
    </message>
    <message>
      <source>Prepare</source>
      <translation>Preparar</translation>
    </message>
    <message>
      <source>Pretrained model</source>
      <translation>Modelo preentrenado</translation>
    </message>
    <message>
      <source>Pretrained model from a folder</source>
      <translation>Modelo preentrenado de una carpeta</translation>
    </message>
    <message>
      <source>Pretrained models</source>
      <translation>Modelos preentrenados</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Preview opacity</source>
      <translation>Opacidad de la vista previa</translation>
    </message>
    <message>
      <source>Principal components</source>
      <translation>Componentes principales</translation>
    </message>
    <message>
      <source>Prior of each class</source>
      <translation>Probabilidad a priori de cada clase</translation>
    </message>
    <message>
      <source>Prior probabilities</source>
      <translation>Probabilidades a priori</translation>
    </message>
    <message>
      <source>Producer's</source>
      <translation>Del productor</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>Producto</translation>
    </message>
    <message>
      <source>Put the three bands that separate the classes best on the axes</source>
      <translation>Poner en los ejes las tres bandas que mejor separan las clases</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Calidad</translation>
    </message>
    <message>
      <source>Quantity disagreement</source>
      <translation>Desacuerdo de cantidad</translation>
    </message>
    <message>
      <source>RMSE</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>RMSE and correlation, beside PCA's.</source>
      <translation>RMSE y correlación, junto a los del ACP.</translation>
    </message>
    <message>
      <source>ROI {id} (near {x:.7g}, {y:.7g}) may be mislabelled: it says {label}, but looks like {other}.</source>
      <translation>La ROI {id} (cerca de {x:.7g}, {y:.7g}) puede estar mal etiquetada: dice {label}, pero parece {other}.</translation>
    </message>
    <message>
      <source>ROI {id} says {subject} but looks like {other}: relabel or delete it.</source>
      <translation>La ROI {id} dice {subject}, pero parece {other}: cambie su clase o elimínela.</translation>
    </message>
    <message>
      <source>ROIs skipped because they have no class: {count}.</source>
      <translation>ROI omitidas porque no tienen clase: {count}.</translation>
    </message>
    <message>
      <source>ROIs skipped because they have no geometry: {count}.</source>
      <translation>ROI omitidas porque no tienen geometría: {count}.</translation>
    </message>
    <message>
      <source>ROIs skipped because they lie outside the raster: {count}.</source>
      <translation>ROI omitidas porque quedan fuera del ráster: {count}.</translation>
    </message>
    <message>
      <source>ROIs skipped because they were selected by their values: {count}.</source>
      <translation>ROI omitidas porque se seleccionaron por sus valores: {count}.</translation>
    </message>
    <message>
      <source>ROIs that look more like another class than their own: {count} of {total}.</source>
      <translation>ROI que se parecen más a otra clase que a la suya: {count} de {total}.</translation>
    </message>
    <message>
      <source>Random forest</source>
      <translation>Bosque aleatorio</translation>
    </message>
    <message>
      <source>Random forests</source>
      <translation>Bosques aleatorios</translation>
    </message>
    <message>
      <source>Random pixels of the training ROIs, so optimistic.</source>
      <translation>Píxeles aleatorios de las ROI de entrenamiento, por lo que es optimista.</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Semilla aleatoria</translation>
    </message>
    <message>
      <source>Ranks all pairs of classes by how much they overlap, from 0 (apart) to 1 (the same), and says why each confused pair is so and what to do about it. Beside that are the Jeffries-Matusita distance (jm) and the transformed divergence (td) on all bands, from 0 (the same) to 2 (apart). For one pair, it can map the labelled pixels that lie inside both classes: those are the ROIs to check.</source>
      <translation>Ordena todos los pares de clases por su solapamiento, de 0 (separadas) a 1 (iguales), y dice por qué se confunde cada par y qué hacer al respecto. Al lado están la distancia de Jeffries-Matusita (jm) y la divergencia transformada (td) en todas las bandas, de 0 (iguales) a 2 (separadas). Para un par, puede cartografiar los píxeles etiquetados que están dentro de ambas clases: esas son las ROI que hay que revisar.</translation>
    </message>
    <message>
      <source>Rasters and downloads</source>
      <translation>Rásteres y descargas</translation>
    </message>
    <message>
      <source>Recoding</source>
      <translation>Recodificación</translation>
    </message>
    <message>
      <source>Recognise shapes</source>
      <translation>Reconocer formas</translation>
    </message>
    <message>
      <source>Recolour a class</source>
      <translation>Cambiar el color de una clase</translation>
    </message>
    <message>
      <source>Recolour the class…</source>
      <translation>Cambiar el color de la clase…</translation>
    </message>
    <message>
      <source>Reconstruct bands</source>
      <translation>Reconstruir bandas</translation>
    </message>
    <message>
      <source>Reconstructed bands</source>
      <translation>Bandas reconstruidas</translation>
    </message>
    <message>
      <source>Reconstruction error</source>
      <translation>Error de reconstrucción</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <source>Reference data</source>
      <translation>Datos de referencia</translation>
    </message>
    <message>
      <source>Reference pixels, not adjusted for area.</source>
      <translation>Píxeles de referencia, sin ajustar por área.</translation>
    </message>
    <message>
      <source>Reference points, not adjusted for area.</source>
      <translation>Puntos de referencia, sin ajustar por área.</translation>
    </message>
    <message>
      <source>Reference raster, instead of features</source>
      <translation>Ráster de referencia, en lugar de objetos espaciales</translation>
    </message>
    <message>
      <source>Reference sample</source>
      <translation>Muestra de referencia</translation>
    </message>
    <message>
      <source>Reference sample of {map}</source>
      <translation>Muestra de referencia de {map}</translation>
    </message>
    <message>
      <source>Reflectance</source>
      <translation>Reflectancia</translation>
    </message>
    <message>
      <source>Refuses an image of which over 80% is unlike the training scenes, as in another season or from another sensor, or whose bands fit far better in reverse order.</source>
      <translation>Rechaza una imagen de la que más del 80% no se parece a las escenas de entrenamiento, como en otra estación o con otro sensor, o cuyas bandas encajan mucho mejor en orden inverso.</translation>
    </message>
    <message>
      <source>Refuses an image whose values are nothing like the training pixels, such as digital numbers for a model of reflectance.</source>
      <translation>Rechaza una imagen cuyos valores no se parecen en nada a los píxeles de entrenamiento, como niveles digitales para un modelo de reflectancia.</translation>
    </message>
    <message>
      <source>Rejection threshold</source>
      <translation>Umbral de rechazo</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>Reetiquetar</translation>
    </message>
    <message>
      <source>Relabel ROIs</source>
      <translation>Reetiquetar ROI</translation>
    </message>
    <message>
      <source>Remove the filter</source>
      <translation>Quitar el filtro</translation>
    </message>
    <message>
      <source>Removes bends of about this size, and leaves no gap or overlap between neighbours. About two pixels remove their steps. Needs shapely.</source>
      <translation>Elimina los recodos de este tamaño aproximado, sin dejar huecos ni solapes entre vecinos. Unos dos píxeles eliminan sus escalones. Necesita shapely.</translation>
    </message>
    <message>
      <source>Rename a class</source>
      <translation>Renombrar una clase</translation>
    </message>
    <message>
      <source>Rename the class…</source>
      <translation>Renombrar la clase…</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>Reparar</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>Informes</translation>
    </message>
    <message>
      <source>Residual {number}</source>
      <translation>Residual {number}</translation>
    </message>
    <message>
      <source>Resolution: a coarser pixel size in metres</source>
      <translation>Resolución: un tamaño de píxel más grueso, en metros</translation>
    </message>
    <message>
      <source>Resuming an earlier run, which finished {count} of {total} tiles.</source>
      <translation>Se reanuda una ejecución anterior, que terminó {count} de {total} teselas.</translation>
    </message>
    <message>
      <source>Road</source>
      <translation>Vía</translation>
    </message>
    <message>
      <source>Road class</source>
      <translation>Clase de las vías</translation>
    </message>
    <message>
      <source>Roads</source>
      <translation>Vías</translation>
    </message>
    <message>
      <source>Roads from half to twice as wide are found too.</source>
      <translation>También se encuentran vías de entre la mitad y el doble de este ancho.</translation>
    </message>
    <message>
      <source>Roads, buildings and shapes</source>
      <translation>Vías, edificios y formas</translation>
    </message>
    <message>
      <source>Rows are map classes, and columns reference classes. Errors are red.</source>
      <translation>Las filas son las clases del mapa, y las columnas, las de referencia. Los errores están en rojo.</translation>
    </message>
    <message>
      <source>SVMs and nearest neighbours</source>
      <translation>SVM y vecinos más próximos</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Muestra</translation>
    </message>
    <message>
      <source>Sample ROIs</source>
      <translation>ROI de ejemplo</translation>
    </message>
    <message>
      <source>Sample scene</source>
      <translation>Escena de ejemplo</translation>
    </message>
    <message>
      <source>Satellite products</source>
      <translation>Productos satelitales</translation>
    </message>
    <message>
      <source>Saturated pixels, which are mapped but not learned from: {count}.</source>
      <translation>Píxeles saturados, que se clasifican pero no se usan para entrenar: {count}.</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Guardar como</translation>
    </message>
    <message>
      <source>Save it to a file…</source>
      <translation>Guardarla en un archivo…</translation>
    </message>
    <message>
      <source>Save the edits and stop editing</source>
      <translation>Guardar los cambios y dejar de editar</translation>
    </message>
    <message>
      <source>Save the sample</source>
      <translation>Guardar la muestra</translation>
    </message>
    <message>
      <source>Save the selection as a mask</source>
      <translation>Guardar la selección como máscara</translation>
    </message>
    <message>
      <source>Save the selection as a mask raster…</source>
      <translation>Guardar la selección como ráster de máscara…</translation>
    </message>
    <message>
      <source>Save the view</source>
      <translation>Guardar la vista</translation>
    </message>
    <message>
      <source>Save the view as a picture…</source>
      <translation>Guardar la vista como imagen…</translation>
    </message>
    <message>
      <source>Saved model…</source>
      <translation>Modelo guardado…</translation>
    </message>
    <message>
      <source>Saving {name}</source>
      <translation>Guardando {name}</translation>
    </message>
    <message>
      <source>Saving {name}, then {count} more</source>
      <translation>Guardando {name}, y después {count} más</translation>
    </message>
    <message>
      <source>Scale and direction hold only at the middle of the map.</source>
      <translation>La escala y la orientación solo valen en el centro del mapa.</translation>
    </message>
    <message>
      <source>Scene</source>
      <translation>Escena</translation>
    </message>
    <message>
      <source>Scores found lines or polygons against reference ones. Completeness is how much of the reference was found, correctness how much of what was found is right, and quality combines both. Lines count by length, and match within the tolerance. Polygons count one by one, and match if their intersection is more than half of their union.</source>
      <translation>Puntúa las líneas o los polígonos encontrados frente a los de referencia. La completitud es qué parte de la referencia se encontró; la corrección, qué parte de lo encontrado es correcta; y la calidad combina ambas. Las líneas cuentan por su longitud y coinciden dentro de la tolerancia. Los polígonos cuentan uno a uno y coinciden si su intersección es más de la mitad de su unión.</translation>
    </message>
    <message>
      <source>Search areas</source>
      <translation>Áreas de búsqueda</translation>
    </message>
    <message>
      <source>Second class to map</source>
      <translation>Segunda clase a cartografiar</translation>
    </message>
    <message>
      <source>See it with context</source>
      <translation>Verlo con contexto</translation>
    </message>
    <message>
      <source>Self-organizing map</source>
      <translation>Mapa autoorganizado</translation>
    </message>
    <message>
      <source>Sentinel-2,Landsat,SAFE,MTL,reflectance,cloud mask,import,stack</source>
      <translation>Sentinel-2,Landsat,SAFE,MTL,reflectancia,máscara de nubes,importar,apilar</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Configuración</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>Instalación</translation>
    </message>
    <message>
      <source>Several scenes need ROIs and one file each: stack the bands in a VRT.</source>
      <translation>Para usar varias escenas se necesitan ROI y un solo archivo por escena: apile las bandas en un VRT.</translation>
    </message>
    <message>
      <source>Shapes</source>
      <translation>Formas</translation>
    </message>
    <message>
      <source>Shapes hold {share:.0%}</source>
      <translation>Las formas contienen el {share:.0%}</translation>
    </message>
    <message>
      <source>Share of a class inside its surface</source>
      <translation>Proporción de una clase dentro de su superficie</translation>
    </message>
    <message>
      <source>Share that was filled in time</source>
      <translation>Proporción rellenada en el tiempo</translation>
    </message>
    <message>
      <source>Shift of the later image downwards, in pixels</source>
      <translation>Desplazamiento de la imagen posterior hacia abajo, en píxeles</translation>
    </message>
    <message>
      <source>Shift of the later image to the right, in pixels</source>
      <translation>Desplazamiento de la imagen posterior hacia la derecha, en píxeles</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Show in orange where the second likeliest class comes close to the first</source>
      <translation>Mostrar en naranja dónde la segunda clase más probable se acerca a la primera</translation>
    </message>
    <message>
      <source>Show the image in natural or false colour, or stack band files</source>
      <translation>Mostrar la imagen en color natural o falso color, o apilar archivos de bandas</translation>
    </message>
    <message>
      <source>Signatures</source>
      <translation>Firmas</translation>
    </message>
    <message>
      <source>Simplify, in metres</source>
      <translation>Simplificar, en metros</translation>
    </message>
    <message>
      <source>Simplifying polygons</source>
      <translation>La simplificación de polígonos</translation>
    </message>
    <message>
      <source>Small classes may have more than their share of the points.</source>
      <translation>Las clases pequeñas pueden tener más puntos de los que les corresponden por su área.</translation>
    </message>
    <message>
      <source>Smaller objects are taken for clutter.</source>
      <translation>Los objetos más pequeños se consideran ruido.</translation>
    </message>
    <message>
      <source>Smaller patches join their largest neighbour, of whichever class.</source>
      <translation>Las manchas menores se unen a su vecina más grande, sea cual sea su clase.</translation>
    </message>
    <message>
      <source>Smaller patches join their largest neighbour. A window of 1 does only that.</source>
      <translation>Los parches más pequeños se unen a su vecino más grande. Una ventana de 1 hace solo eso.</translation>
    </message>
    <message>
      <source>Smallest building in square metres</source>
      <translation>Edificio más pequeño, en metros cuadrados</translation>
    </message>
    <message>
      <source>Smooth a class map</source>
      <translation>Suavizar un mapa de clases</translation>
    </message>
    <message>
      <source>Smoothed map</source>
      <translation>Mapa suavizado</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>Suavizado</translation>
    </message>
    <message>
      <source>Smoothing of the surfaces</source>
      <translation>Suavizado de las superficies</translation>
    </message>
    <message>
      <source>Some corrections are limited to classes that the map lacks: {classes}.</source>
      <translation>Algunas correcciones se limitan a clases que el mapa no tiene: {classes}.</translation>
    </message>
    <message>
      <source>Some of the Sentinel-2 files have an offset, which was subtracted.</source>
      <translation>Algunos archivos de Sentinel-2 tienen un desplazamiento, que se ha restado.</translation>
    </message>
    <message>
      <source>Something went wrong. The Spectravox tab of Log Messages has the details.</source>
      <translation>Algo salió mal. Los detalles están en la pestaña Spectravox de Mensajes de registro.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Fiable</translation>
    </message>
    <message>
      <source>Spectral angle</source>
      <translation>Ángulo espectral</translation>
    </message>
    <message>
      <source>Spectral indices</source>
      <translation>Índices espectrales</translation>
    </message>
    <message>
      <source>Spectral indices, which count as further bands</source>
      <translation>Índices espectrales, que cuentan como bandas adicionales</translation>
    </message>
    <message>
      <source>Spectravox feature space</source>
      <translation>Espacio de características de Spectravox</translation>
    </message>
    <message>
      <source>Spectravox models (*.svx)</source>
      <translation>Modelos de Spectravox (*.svx)</translation>
    </message>
    <message>
      <source>Spectravox needs GDAL {needed} or later, but this is {found}: update QGIS or GDAL.</source>
      <translation>Spectravox necesita GDAL {needed} o posterior, pero este es el {found}: actualice QGIS o GDAL.</translation>
    </message>
    <message>
      <source>Spectravox packages</source>
      <translation>Paquetes de Spectravox</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Dividir</translation>
    </message>
    <message>
      <source>Spread {number}</source>
      <translation>Dispersión {number}</translation>
    </message>
    <message>
      <source>Squeezes all bands into a few components, so that one colour picture shows what all of them hold. Every run is measured beside principal components, on pixels that it has not seen, and is never worse. Keep the model to get the bands back. The methods are:</source>
      <translation>Condensa todas las bandas en unos pocos componentes, de modo que una sola imagen en color muestre lo que contienen todas. Cada ejecución se compara con los componentes principales, en píxeles que no ha visto, y nunca es peor. Conserve el modelo para recuperar las bandas. Los métodos son:</translation>
    </message>
    <message>
      <source>Stable land is pale. Changed land has a darker shade of the class that it became.</source>
      <translation>El terreno estable es pálido. El que cambió tiene un tono más oscuro de la clase en que se convirtió.</translation>
    </message>
    <message>
      <source>Stack band files</source>
      <translation>Apilar archivos de bandas</translation>
    </message>
    <message>
      <source>Stack band files…</source>
      <translation>Apilar archivos de bandas…</translation>
    </message>
    <message>
      <source>Standard intervals</source>
      <translation>Intervalos estándar</translation>
    </message>
    <message>
      <source>Standardise the bands</source>
      <translation>Estandarizar las bandas</translation>
    </message>
    <message>
      <source>Starting afresh: an unfinished run had other inputs or settings.</source>
      <translation>Se empieza de nuevo: una ejecución sin terminar tenía otras entradas u otros ajustes.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Store components as</source>
      <translation>Guardar los componentes como</translation>
    </message>
    <message>
      <source>Storing the components as integers raises the error to {rmse:.4g}.</source>
      <translation>Guardar los componentes como enteros eleva el error a {rmse:.4g}.</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Estratos</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Estrato</translation>
    </message>
    <message>
      <source>Subclasses: {counts}.</source>
      <translation>Subclases: {counts}.</translation>
    </message>
    <message>
      <source>Subtract (Ctrl)</source>
      <translation>Restar (Ctrl)</translation>
    </message>
    <message>
      <source>Support vector machine</source>
      <translation>Máquina de vectores de soporte</translation>
    </message>
    <message>
      <source>Surfaces</source>
      <translation>Superficies</translation>
    </message>
    <message>
      <source>Suspect</source>
      <translation>Sospechosa</translation>
    </message>
    <message>
      <source>Suspect ROIs</source>
      <translation>ROI sospechosas</translation>
    </message>
    <message>
      <source>Suspects</source>
      <translation>Sospechosas</translation>
    </message>
    <message>
      <source>Suspicion</source>
      <translation>Sospecha</translation>
    </message>
    <message>
      <source>Suspicion is the share of votes, from the most similar pixels of other ROIs, that go to other classes. Either the label is wrong, or the classes are hard to tell apart.</source>
      <translation>La sospecha es la proporción de votos, de los píxeles más similares de otras ROI, que van a otras clases. O la etiqueta es errónea, o las clases son difíciles de distinguir.</translation>
    </message>
    <message>
      <source>TD</source>
      <translation>DT</translation>
    </message>
    <message>
      <source>Table, instead of ROIs</source>
      <translation>Tabla, en lugar de ROI</translation>
    </message>
    <message>
      <source>Take torch for NVIDIA graphics cards</source>
      <translation>Instalar torch para tarjetas gráficas NVIDIA</translation>
    </message>
    <message>
      <source>Take torch for NVIDIA graphics cards, which needs 5 GB more</source>
      <translation>Instalar torch para tarjetas gráficas NVIDIA, que ocupa 5 GB más</translation>
    </message>
    <message>
      <source>Templates (default: all)</source>
      <translation>Plantillas (predeterminado: todas)</translation>
    </message>
    <message>
      <source>That error is {share} of the {rmse:.4g} of principal components, whose correlation is {correlation:.4f}.</source>
      <translation>Ese error es el {share} del error de {rmse:.4g} de los componentes principales, cuya correlación es {correlation:.4f}.</translation>
    </message>
    <message>
      <source>That is hardly better than guessing: check the class field, and that the ROIs lie where they should. A classifier that sees only position is right for {accuracy}.</source>
      <translation>Eso apenas es mejor que adivinar: compruebe el campo de clase, y que las ROI están donde deben. Un clasificador que solo ve la posición acierta el {accuracy}.</translation>
    </message>
    <message>
      <source>That is more than the input file. For a smaller one, store the components as uint8.</source>
      <translation>Eso es más que el archivo de entrada. Para obtener uno menor, guarde los componentes como uint8.</translation>
    </message>
    <message>
      <source>That is no better than guessing the commonest class, {name}, everywhere, which scores {share}.</source>
      <translation>No es mejor que asignar a todo la clase más común, {name}, lo que acierta el {share}.</translation>
    </message>
    <message>
      <source>That is not clearly better than guessing the commonest class, {name}, everywhere, which scores {share}.</source>
      <translation>No es claramente mejor que asignar a todo la clase más común, {name}, lo que acierta el {share}.</translation>
    </message>
    <message>
      <source>That is within chance.</source>
      <translation>Eso puede ser azar.</translation>
    </message>
    <message>
      <source>The 2D view and all else work without it.</source>
      <translation>La vista 2D y todo lo demás funcionan sin ello.</translation>
    </message>
    <message>
      <source>The 2D view is shown instead.</source>
      <translation>En su lugar se muestra la vista 2D.</translation>
    </message>
    <message>
      <source>The 3D view</source>
      <translation>La vista 3D</translation>
    </message>
    <message>
      <source>The 3D view needs OpenGL 2.1 with a compatibility profile, which this display does not offer. Update the graphics driver, or work outside the remote desktop.</source>
      <translation>La vista 3D necesita OpenGL 2.1 con un perfil de compatibilidad, que esta pantalla no ofrece. Actualice el controlador gráfico o trabaje fuera del escritorio remoto.</translation>
    </message>
    <message>
      <source>The 3D view needs OpenGL's compatibility profile, which this QGIS window cannot show. That is so on macOS.</source>
      <translation>La vista 3D necesita el perfil de compatibilidad de OpenGL, que esta ventana de QGIS no puede mostrar. Así ocurre en macOS.</translation>
    </message>
    <message>
      <source>The 3D view needs the Python packages vispy and scikit-image.</source>
      <translation>La vista 3D necesita los paquetes de Python vispy y scikit-image.</translation>
    </message>
    <message>
      <source>The Dask scheduler at {address} has no workers: start some.</source>
      <translation>El planificador de Dask en {address} no tiene nodos de trabajo: inicie algunos.</translation>
    </message>
    <message>
      <source>The Dask scheduler at {address} was lost: start it, and run again.</source>
      <translation>Se perdió el planificador de Dask en {address}: inícielo y vuelva a ejecutar.</translation>
    </message>
    <message>
      <source>The Dask worker at {machine} cannot write into {folder}: choose an output on shared storage, under the same path on every machine.</source>
      <translation>El trabajador de Dask en {machine} no puede escribir en {folder}: elija una salida en un almacenamiento compartido, con la misma ruta en todas las máquinas.</translation>
    </message>
    <message>
      <source>The Dask worker at {machine} does not see {name} as this computer does: keep it on shared storage, under the same path on every machine.</source>
      <translation>El nodo de trabajo de Dask en {machine} no ve {name} igual que este equipo: guárdelo en un almacenamiento compartido, con la misma ruta en todas las máquinas.</translation>
    </message>
    <message>
      <source>The Jeffries-Matusita distance (JM) and the transformed divergence (TD) use all bands and assume Gaussian classes; they run from 0 (the same) to 2 (apart).</source>
      <translation>La distancia de Jeffries-Matusita (JM) y la divergencia transformada (TD) usan todas las bandas y suponen clases gaussianas; van de 0 (iguales) a 2 (separadas).</translation>
    </message>
    <message>
      <source>The Python of QGIS has no pip: install the package python3-pip, with OSGeo4W Setup on Windows or the system's package manager on Linux, and try again.</source>
      <translation>El Python de QGIS no tiene pip: instale el paquete python3-pip, con OSGeo4W Setup en Windows o con el gestor de paquetes del sistema en Linux, y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>The Python package {found} is too old: {needed} or later is needed. Manage packages replaces nothing that is installed, so update it the way it was installed, or update QGIS.</source>
      <translation>El paquete de Python {found} es demasiado antiguo: se necesita {needed} o posterior. Administrar paquetes no reemplaza nada de lo instalado, así que actualícelo del mismo modo en que se instaló, o actualice QGIS.</translation>
    </message>
    <message>
      <source>The Python package {package} is installed but fails to load ({error}): reinstall it, with what it depends on, and start again.</source>
      <translation>El paquete de Python {package} está instalado pero no se carga ({error}): reinstálelo con sus dependencias y vuelva a empezar.</translation>
    </message>
    <message>
      <source>The Python package {package} is installed but fails to load ({error}): use Repair in Raster &gt; Spectravox &gt; Manage packages, or “{command}”.</source>
      <translation>El paquete de Python {package} está instalado, pero no se carga ({error}): use Reparar en Ráster &gt; Spectravox &gt; Administrar paquetes, o «{command}».</translation>
    </message>
    <message>
      <source>The Python program of QGIS was not found under {folder}: reinstall QGIS.</source>
      <translation>No se encontró el programa Python de QGIS en {folder}: reinstale QGIS.</translation>
    </message>
    <message>
      <source>The ROIs, with the new fields pixels, suspicion and looks_like.</source>
      <translation>Las ROI, con los nuevos campos pixels, suspicion y looks_like.</translation>
    </message>
    <message>
      <source>The Sentinel-2 offset of {name} is not that of the training image, and was corrected.</source>
      <translation>El desplazamiento Sentinel-2 de {name} no es el de la imagen de entrenamiento, y se corrigió.</translation>
    </message>
    <message>
      <source>The accuracy is undefined, because no class has a second ROI to be tested on. Draw several separate ROIs for each class.</source>
      <translation>La exactitud no está definida, porque ninguna clase tiene una segunda ROI con la que probarse. Dibuje varias ROI separadas para cada clase.</translation>
    </message>
    <message>
      <source>The address of a Dask cluster on a trusted network, such as tcp://host:8786. Its workers must see the input under the same path. With an output that ends in .vrt they write its tiles too. Empty uses this computer.</source>
      <translation>La dirección de un clúster de Dask en una red de confianza, como tcp://host:8786. Sus trabajadores deben ver la entrada con la misma ruta. Con una salida terminada en .vrt también escriben sus teselas. Vacío usa este equipo.</translation>
    </message>
    <message>
      <source>The adjusted figures assume that the points were drawn at random from the whole map. They are weighted by the areas of its classes.</source>
      <translation>Las cifras ajustadas suponen que los puntos se tomaron al azar en todo el mapa. Están ponderadas por las áreas de sus clases.</translation>
    </message>
    <message>
      <source>The adjusted figures assume that the points were drawn at random within each class of this map.</source>
      <translation>Las cifras ajustadas suponen que los puntos se tomaron al azar dentro de cada clase de este mapa.</translation>
    </message>
    <message>
      <source>The adjusted figures assume the stratified random sample that is recorded in the points, and describe the land from which it was drawn.</source>
      <translation>Las cifras ajustadas suponen la muestra aleatoria estratificada que consta en los puntos, y describen el terreno del que se tomó.</translation>
    </message>
    <message>
      <source>The area has no polygon on the raster: check its CRS, filter and selection.</source>
      <translation>El área no tiene ningún polígono sobre el ráster: revise su SRC, filtro y selección.</translation>
    </message>
    <message>
      <source>The area of each class.</source>
      <translation>El área de cada clase.</translation>
    </message>
    <message>
      <source>The area that each class really covers, as estimated from the reference points.</source>
      <translation>El área que cada clase cubre en realidad, estimada a partir de los puntos de referencia.</translation>
    </message>
    <message>
      <source>The areas were not adjusted for classification errors.</source>
      <translation>Las áreas no se ajustaron por los errores de clasificación.</translation>
    </message>
    <message>
      <source>The band files of {name} are missing: keep them where they were in the download.</source>
      <translation>Faltan los archivos de bandas de {name}: déjelos donde estaban en la descarga.</translation>
    </message>
    <message>
      <source>The band that comes back worst is {band}, with a correlation of {value:.3f}.</source>
      <translation>La banda que peor se recupera es {band}, con una correlación de {value:.3f}.</translation>
    </message>
    <message>
      <source>The bands are on very different scales, so they were standardised.</source>
      <translation>Las bandas están en escalas muy distintas, así que se estandarizaron.</translation>
    </message>
    <message>
      <source>The bands for the axes, the signatures and the preview</source>
      <translation>Las bandas para los ejes, las firmas y la vista previa</translation>
    </message>
    <message>
      <source>The bands of {after} fit those of {before} far better in reverse order, or with red and blue swapped: give both the same order. If they have it, set “Match bands” to position.</source>
      <translation>Las bandas de {after} encajan mucho mejor con las de {before} en orden inverso, o con el rojo y el azul intercambiados: déles el mismo orden. Si ya lo tienen, ponga «Emparejar bandas» en position.</translation>
    </message>
    <message>
      <source>The bands of {name} ({theirs}) do not match those of {first} ({ours}): give images with the same bands, or with wavelengths.</source>
      <translation>Las bandas de {name} ({theirs}) no coinciden con las de {first} ({ours}): indique imágenes con las mismas bandas, o con longitudes de onda.</translation>
    </message>
    <message>
      <source>The cache of pretrained features, {folder}, cannot be written or was damaged: run again, check its free space, or set {variable} to another folder.</source>
      <translation>No se puede escribir en la caché de características preentrenadas, {folder}, o estaba dañada: vuelva a ejecutar, compruebe su espacio libre, o asigne otra carpeta a {variable}.</translation>
    </message>
    <message>
      <source>The change map is cropped to these polygons.</source>
      <translation>El mapa de cambios se recorta a estos polígonos.</translation>
    </message>
    <message>
      <source>The chosen pair</source>
      <translation>El par elegido</translation>
    </message>
    <message>
      <source>The class names, codes or range of values that make up the objects, such as road, or 3, 5, or 0.5-1. Not needed for a binary mask.</source>
      <translation>Los nombres de clase, códigos o rango de valores que forman los objetos, como vía, o 3, 5, o 0.5-1. No hace falta con una máscara binaria.</translation>
    </message>
    <message>
      <source>The class of each pixel. Keep its .aux.xml file with it: that holds the class names.</source>
      <translation>La clase de cada píxel. Conserve junto a él su archivo .aux.xml: contiene los nombres de las clases.</translation>
    </message>
    <message>
      <source>The class to burn in, by name or code. A new name becomes a class. The default is the field “class”, or else the one by which the layer is styled.</source>
      <translation>La clase que se graba, por nombre o código. Un nombre nuevo se convierte en una clase. Por defecto es el campo «class» o, si no existe, el que da estilo a la capa.</translation>
    </message>
    <message>
      <source>The commonest error is {true} mapped as {mapped} (count: {count:,}).</source>
      <translation>El error más frecuente es clasificar {true} como {mapped} (casos: {count}).</translation>
    </message>
    <message>
      <source>The components take {after:,} bytes, and the uncompressed bands {before:,}.</source>
      <translation>Los componentes ocupan {after} bytes, y las bandas sin comprimir, {before}.</translation>
    </message>
    <message>
      <source>The composite is cropped to these polygons.</source>
      <translation>El compuesto se recorta a estos polígonos.</translation>
    </message>
    <message>
      <source>The corrections give codes, which another map may use for other classes: names are safer. Here they mean {classes}.</source>
      <translation>Las correcciones dan códigos, que otro mapa puede usar para otras clases: los nombres son más seguros. Aquí significan {classes}.</translation>
    </message>
    <message>
      <source>The corrections would make more than {limit} classes: check their field.</source>
      <translation>Las correcciones darían más de {limit} clases: revise su campo.</translation>
    </message>
    <message>
      <source>The counts of the scene and of each class, with coordinates in the bands' units.</source>
      <translation>Los conteos de la escena y de cada clase, con coordenadas en las unidades de las bandas.</translation>
    </message>
    <message>
      <source>The date of {name} is unclear: name it with one date, as in 2020-04-03.</source>
      <translation>La fecha de {name} no está clara: póngale un nombre con una sola fecha, como 2020-04-03.</translation>
    </message>
    <message>
      <source>The default method and most others need nothing more. Tick the features that you want. Their packages go into a private folder of your profile, and nothing of QGIS's own is changed.</source>
      <translation>El método predeterminado y casi todos los demás no necesitan nada más. Marque las funciones que desee. Sus paquetes se instalan en una carpeta privada de su perfil, y no se cambia nada del propio QGIS.</translation>
    </message>
    <message>
      <source>The density of the whole scene, as a grey haze</source>
      <translation>La densidad de toda la escena, como una neblina gris</translation>
    </message>
    <message>
      <source>The disk is full: make room, and try again ({detail}).</source>
      <translation>El disco está lleno: libere espacio y vuelva a intentarlo ({detail}).</translation>
    </message>
    <message>
      <source>The earlier image's bands have these numbers in the later: {pairs}.</source>
      <translation>Las bandas de la imagen anterior tienen estos números en la posterior: {pairs}.</translation>
    </message>
    <message>
      <source>The field of the ROIs that holds the class: a name or a whole number.</source>
      <translation>El campo de las ROI que contiene la clase: un nombre o un número entero.</translation>
    </message>
    <message>
      <source>The field that holds the class</source>
      <translation>El campo que contiene la clase</translation>
    </message>
    <message>
      <source>The field “{field}” cannot hold “{name}”: choose another class or field.</source>
      <translation>El campo «{field}» no puede contener «{name}»: elija otra clase u otro campo.</translation>
    </message>
    <message>
      <source>The field “{name}”</source>
      <translation>El campo «{name}»</translation>
    </message>
    <message>
      <source>The field “{name}” comes from the map itself: choose the true class, in “label”.</source>
      <translation>El campo «{name}» procede del propio mapa: elija la clase real, en «label».</translation>
    </message>
    <message>
      <source>The first row of {layer} does not name its columns ({fields}): remove any title row above the headings.</source>
      <translation>La primera fila de {layer} no nombra sus columnas ({fields}): quite cualquier fila de título sobre los encabezados.</translation>
    </message>
    <message>
      <source>The first three components, stretched to red, green and blue.</source>
      <translation>Los tres primeros componentes, realzados en rojo, verde y azul.</translation>
    </message>
    <message>
      <source>The folder of {path} does not exist: create it, or choose another.</source>
      <translation>La carpeta de {path} no existe: créela o elija otra.</translation>
    </message>
    <message>
      <source>The folder {name} holds no raster.</source>
      <translation>La carpeta {name} no contiene ningún ráster.</translation>
    </message>
    <message>
      <source>The forest would be too large: use fewer trees or training pixels, or larger leaves.</source>
      <translation>El bosque sería demasiado grande: use menos árboles o píxeles de entrenamiento, u hojas más grandes.</translation>
    </message>
    <message>
      <source>The hardest classes to tell apart are {first} and {second}: they overlap by {overlap:.0%}.</source>
      <translation>Las clases más difíciles de distinguir son {first} y {second}: se solapan en un {overlap:.0%}.</translation>
    </message>
    <message>
      <source>The held-out accuracy of each class.</source>
      <translation>La exactitud de cada clase en los píxeles reservados.</translation>
    </message>
    <message>
      <source>The held-out accuracy that each band adds.</source>
      <translation>La exactitud que aporta cada banda en los píxeles reservados.</translation>
    </message>
    <message>
      <source>The held-out accuracy that is lost when one band's values are shuffled. Similar bands stand in for each other, so each may seem to matter little.</source>
      <translation>La exactitud que se pierde en los píxeles reservados al permutar los valores de una banda. Las bandas similares se suplen entre sí, así que cada una puede parecer poco importante.</translation>
    </message>
    <message>
      <source>The image has {count} bands, and the limit is {limit}: use fewer.</source>
      <translation>La imagen tiene {count} bandas y el límite es {limit}: use menos.</translation>
    </message>
    <message>
      <source>The image is on another scale than the model ({band} runs from {low:.4g} to {high:.4g}, but from {trained_low:.4g} to {trained_high:.4g} in training): convert it to the same units.</source>
      <translation>La imagen está en una escala distinta de la del modelo ({band} va de {low:.4g} a {high:.4g}, pero de {trained_low:.4g} a {trained_high:.4g} en el entrenamiento): conviértala a las mismas unidades.</translation>
    </message>
    <message>
      <source>The image lacks these periods, so others stand in: {periods}.</source>
      <translation>A la imagen le faltan estos periodos, así que los sustituyen otros: {periods}.</translation>
    </message>
    <message>
      <source>The image that was classified. Its edges then guide the objects.</source>
      <translation>La imagen que se clasificó. Sus bordes guían entonces los objetos.</translation>
    </message>
    <message>
      <source>The image's band names ({theirs}) match the model's ({ours}) only in part, and no wavelengths settle it: choose the bands in the model's order and set “Match bands” to position.</source>
      <translation>Los nombres de las bandas de la imagen ({theirs}) coinciden solo en parte con los del modelo ({ours}), y no hay longitudes de onda que lo resuelvan: elija las bandas en el orden del modelo y ponga «Emparejar bandas» en position.</translation>
    </message>
    <message>
      <source>The image's bands are in another order than the model's, and not all can be told apart: choose them in this order: {bands}.</source>
      <translation>Las bandas de la imagen están en un orden distinto al del modelo, y no todas se pueden distinguir: elíjalas en este orden: {bands}.</translation>
    </message>
    <message>
      <source>The images are compared at the later one's pixel size, {size:.3g} m.</source>
      <translation>Las imágenes se comparan con el tamaño de píxel de la posterior, {size:.3g} m.</translation>
    </message>
    <message>
      <source>The images are hardly alike anywhere, so the map means little: choose dates of the same season, and mask their clouds.</source>
      <translation>Las imágenes apenas se parecen en ningún lugar, así que el mapa significa poco: elija fechas de la misma estación y enmascare sus nubes.</translation>
    </message>
    <message>
      <source>The images are not alike anywhere: check that they show the same land, and georeference one to the other. To compare them as they lie, turn off “Correct a shift” (ALIGN).</source>
      <translation>Las imágenes no se parecen en ningún lugar: compruebe que muestran el mismo terreno y georreferencie una respecto a la otra. Para compararlas tal como están, desactive «Corregir un desplazamiento» (ALIGN).</translation>
    </message>
    <message>
      <source>The images differ on {changed} of {mapped} ha ({share}).</source>
      <translation>Las imágenes difieren en {changed} de {mapped} ha ({share}).</translation>
    </message>
    <message>
      <source>The images differ on {changed} of {mapped} pixels ({share}).</source>
      <translation>Las imágenes difieren en {changed} de {mapped} píxeles ({share}).</translation>
    </message>
    <message>
      <source>The label was not saved: {reason}.</source>
      <translation>La etiqueta no se guardó: {reason}.</translation>
    </message>
    <message>
      <source>The labelled and unlabelled points of each stratum.</source>
      <translation>Los puntos etiquetados y sin etiquetar de cada estrato.</translation>
    </message>
    <message>
      <source>The labels near {x:.7g}, {y:.7g} may be wrong: they say {label}, but it looks like {other}.</source>
      <translation>Las etiquetas cerca de {x:.7g}, {y:.7g} pueden ser erróneas: dicen {label}, pero parece {other}.</translation>
    </message>
    <message>
      <source>The labels near {x:.7g}, {y:.7g} say {subject} but look like {other}: relabel or delete them.</source>
      <translation>Las etiquetas cerca de {x:.7g}, {y:.7g} dicen {subject}, pero parecen {other}: cambie su clase o elimínelas.</translation>
    </message>
    <message>
      <source>The labels of {count:,} ROIs in {layer} were checked against each other. For a sample of each ROI's pixels, the most similar other ROIs voted for their classes. An ROI was flagged if more than half of the votes went to other classes.</source>
      <translation>Se contrastaron entre sí las etiquetas de {count:,} ROI de {layer}. Para una muestra de los píxeles de cada ROI, las otras ROI más similares votaron por sus clases. Se señaló una ROI si más de la mitad de los votos fue a otras clases.</translation>
    </message>
    <message>
      <source>The largest change is from {before} to {after}: {area}.</source>
      <translation>El mayor cambio es de {before} a {after}: {area}.</translation>
    </message>
    <message>
      <source>The largest class is {name}, with {area} ({share}).</source>
      <translation>La clase más extensa es {name}, con {area} ({share}).</translation>
    </message>
    <message>
      <source>The largest error is {true} mapped as {mapped}, on about {share} of the mapped area.</source>
      <translation>El mayor error es {true} cartografiado como {mapped}, en cerca del {share} del área cartografiada.</translation>
    </message>
    <message>
      <source>The later image lies {right:.2f} pixels to the right and {down:.2f} down (places measured: {count}).</source>
      <translation>La imagen posterior está {right:.2f} píxeles a la derecha y {down:.2f} hacia abajo (lugares medidos: {count}).</translation>
    </message>
    <message>
      <source>The layer for “{parameter}” cannot be opened: check its path and its format.</source>
      <translation>No se puede abrir la capa de «{parameter}»: revise su ruta y su formato.</translation>
    </message>
    <message>
      <source>The layer that keeps the corrections, for this map or a better one</source>
      <translation>La capa que guarda las correcciones, para este mapa o para uno mejor</translation>
    </message>
    <message>
      <source>The legend has more than {limit} classes.</source>
      <translation>La leyenda tiene más de {limit} clases.</translation>
    </message>
    <message>
      <source>The legend has the class “{name}” twice: keep one row.</source>
      <translation>La leyenda tiene dos veces la clase «{name}»: deje una sola fila.</translation>
    </message>
    <message>
      <source>The legend has the code {code} twice: keep one row.</source>
      <translation>La leyenda tiene dos veces el código {code}: deje una sola fila.</translation>
    </message>
    <message>
      <source>The legend has the {shown} largest of {total} classes.</source>
      <translation>La leyenda tiene las {shown} mayores de {total} clases.</translation>
    </message>
    <message>
      <source>The legend lacks {classes}: add them to it, or correct the labels.</source>
      <translation>La leyenda no incluye {classes}: añada esas clases o corrija las etiquetas.</translation>
    </message>
    <message>
      <source>The legend needs a row for each class, under the headings code, name and colour, with no title above them and no empty column before them.</source>
      <translation>La leyenda necesita una fila por clase, bajo los encabezados code, name y colour, sin ningún título encima ni ninguna columna vacía delante.</translation>
    </message>
    <message>
      <source>The legend's row “{code}, {name}” needs a whole-number code and a name.</source>
      <translation>La fila «{code}, {name}» de la leyenda necesita un código entero y un nombre.</translation>
    </message>
    <message>
      <source>The lines are too long for this tolerance: compare a part, or raise it.</source>
      <translation>Las líneas son demasiado largas para esta tolerancia: compare una parte o auméntela.</translation>
    </message>
    <message>
      <source>The magnitude above which a pixel is changed. Raise it to keep only strong change.</source>
      <translation>La magnitud por encima de la cual un píxel ha cambiado. Auméntela para conservar solo los cambios fuertes.</translation>
    </message>
    <message>
      <source>The map agrees with {share} of the {count:,} reference pixels.</source>
      <translation>El mapa coincide con el {share} de los {count:,} píxeles de referencia.</translation>
    </message>
    <message>
      <source>The map agrees with {share} of the {count:,} reference points.</source>
      <translation>El mapa coincide con el {share} de los {count:,} puntos de referencia.</translation>
    </message>
    <message>
      <source>The map covers {mapped}.</source>
      <translation>El mapa cubre {mapped}.</translation>
    </message>
    <message>
      <source>The map had been corrected with drawn polygons ({count}).</source>
      <translation>El mapa se había corregido con polígonos dibujados ({count}).</translation>
    </message>
    <message>
      <source>The map has classes that the reference never confirms: {classes}.</source>
      <translation>El mapa tiene clases que la referencia nunca confirma: {classes}.</translation>
    </message>
    <message>
      <source>The map is cropped to these polygons.</source>
      <translation>El mapa se recorta a estos polígonos.</translation>
    </message>
    <message>
      <source>The map is cropped to these polygons. ROIs outside them are still used.</source>
      <translation>El mapa se recorta a estos polígonos. Las ROI que quedan fuera se usan igualmente.</translation>
    </message>
    <message>
      <source>The map shows a preview. Apply writes a corrected copy.</source>
      <translation>El mapa muestra una vista previa. Aplicar escribe una copia corregida.</translation>
    </message>
    <message>
      <source>The map {map} was assessed with a stratified random sample of {count:,} points ({reference}) in {strata} strata, the classes of the map as it was when sampled.</source>
      <translation>El mapa {map} se evaluó con una muestra aleatoria estratificada de {count:,} puntos ({reference}) en {strata} estratos, las clases del mapa tal como era al muestrearlo.</translation>
    </message>
    <message>
      <source>The map {map} was assessed with {count:,} points ({reference}), taken to be a random sample stratified by its {strata} classes.</source>
      <translation>El mapa {map} se evaluó con {count:,} puntos ({reference}), tomados como una muestra aleatoria estratificada por sus {strata} clases.</translation>
    </message>
    <message>
      <source>The map {map} was assessed with {count:,} points ({reference}), taken to be a simple random sample and post-stratified by map class into {strata} strata.</source>
      <translation>El mapa {map} se evaluó con {count:,} puntos ({reference}), tomados como una muestra aleatoria simple y postestratificados por clase del mapa en {strata} estratos.</translation>
    </message>
    <message>
      <source>The map {map} was compared with {count:,} labelled pixels of {reference}.</source>
      <translation>El mapa {map} se comparó con {count:,} píxeles etiquetados de {reference}.</translation>
    </message>
    <message>
      <source>The map {map} was compared with {count:,} points of {reference}.</source>
      <translation>El mapa {map} se comparó con {count:,} puntos de {reference}.</translation>
    </message>
    <message>
      <source>The map's accuracy cannot be estimated from these {count:,} points, and may be as low as {low} (95% interval: {low} to {high}).</source>
      <translation>La exactitud del mapa no se puede estimar con estos {count:,} puntos, y podría ser de solo el {low} (intervalo del 95%: {low} a {high}).</translation>
    </message>
    <message>
      <source>The map's overall accuracy is {value}, and may be as low as {low} (95% interval: {low} to {high}, from {count:,} points).</source>
      <translation>La exactitud global del mapa es del {value}, y podría ser de solo el {low} (intervalo del 95%: {low} a {high}, con {count:,} puntos).</translation>
    </message>
    <message>
      <source>The mask agrees with these bands of {name}, so they are used: {bands}.</source>
      <translation>La máscara concuerda con estas bandas de {name}, así que se usan: {bands}.</translation>
    </message>
    <message>
      <source>The mask {mask} does not overlap {name}: check its CRS, and their order.</source>
      <translation>La máscara {mask} no se superpone con {name}: revise su SRC y el orden de ambas.</translation>
    </message>
    <message>
      <source>The mask {name} has several bands ({bands}): save the one that you mean as a raster of its own, with Raster &gt; Conversion &gt; Translate.</source>
      <translation>La máscara {name} tiene varias bandas ({bands}): guarde la que quiera usar como un ráster aparte, con Ráster &gt; Conversión &gt; Traducir.</translation>
    </message>
    <message>
      <source>The mask {name} is not binary (it holds {values}): list the values to keep under “Mask values to keep”.</source>
      <translation>La máscara {name} no es binaria (contiene {values}): indique los valores que desea conservar en «Valores de la máscara a conservar».</translation>
    </message>
    <message>
      <source>The masks were paired with the images by {rule}: {mask} with {name}, and so on.</source>
      <translation>Las máscaras se emparejaron con las imágenes por {rule}: {mask} con {name}, y así sucesivamente.</translation>
    </message>
    <message>
      <source>The mean and deviation of each class and band.</source>
      <translation>La media y la desviación de cada clase y banda.</translation>
    </message>
    <message>
      <source>The mean of each class</source>
      <translation>La media de cada clase</translation>
    </message>
    <message>
      <source>The mean of each class's pixels, with one standard deviation on either side.</source>
      <translation>La media de los píxeles de cada clase, con una desviación estándar a cada lado.</translation>
    </message>
    <message>
      <source>The method sees neighbours up to {reach} px away, so it was trained on no pixel that near to a tested one.</source>
      <translation>El método ve vecinos hasta a {reach} px, así que no se entrenó con ningún píxel tan cercano a uno evaluado.</translation>
    </message>
    <message>
      <source>The method was tested by {folds}-fold cross-validation, holding out {units}. This does not estimate the accuracy of a map.</source>
      <translation>El método se probó por validación cruzada de {folds} rondas, reservando {units}. Esto no estima la exactitud de un mapa.</translation>
    </message>
    <message>
      <source>The method was tested on random pixels of the ROIs that also trained it, which is optimistic and does not estimate the accuracy of a map.</source>
      <translation>El método se probó con píxeles aleatorios de las mismas ROI que lo entrenaron, lo que es optimista y no estima la exactitud de un mapa.</translation>
    </message>
    <message>
      <source>The method {method} has no setting “{name}”: it has {options}.</source>
      <translation>El método {method} no tiene el ajuste «{name}»: tiene {options}.</translation>
    </message>
    <message>
      <source>The model is right for {accuracy} of {count:,} pixels in ROIs that it had not seen (cross-validation with whole ROIs held out).</source>
      <translation>El modelo acierta en el {accuracy} de {count} píxeles de ROI que no había visto (validación cruzada con ROI enteras reservadas).</translation>
    </message>
    <message>
      <source>The model is right for {accuracy} of {count:,} pixels in patches that it had not seen (cross-validation with whole patches of labels held out).</source>
      <translation>El modelo acierta en el {accuracy} de {count} píxeles de parches que no había visto (validación cruzada con parches enteros de etiquetas reservados).</translation>
    </message>
    <message>
      <source>The model is right for {accuracy} of {count:,} pixels in places that it had not seen (cross-validation with spatial blocks held out).</source>
      <translation>El modelo acierta en el {accuracy} de {count} píxeles de lugares que no había visto (validación cruzada con bloques espaciales reservados).</translation>
    </message>
    <message>
      <source>The model needs the pretrained model {name}, which is not on this computer yet: give that name or its folder as “Pretrained model” (PRETRAINED).</source>
      <translation>El modelo necesita el modelo preentrenado {name}, que aún no está en este equipo: indique ese nombre o su carpeta como «Modelo preentrenado» (PRETRAINED).</translation>
    </message>
    <message>
      <source>The model needs {bands}, which the image has only as nodata or marks as bad: train a model without those bands.</source>
      <translation>El modelo necesita {bands}, que en la imagen no tienen datos o están marcadas como defectuosas: entrene un modelo sin esas bandas.</translation>
    </message>
    <message>
      <source>The model needs {band}, or the same of another year, and the image has {bands}: make the composite of the same bands and times of year.</source>
      <translation>El modelo necesita {band}, o la misma de otro año, y la imagen tiene {bands}: cree el compuesto con las mismas bandas y épocas del año.</translation>
    </message>
    <message>
      <source>The model needs {needed} bands but the image has {offered}: choose or stack the same bands as in training ({bands}).</source>
      <translation>El modelo necesita {needed} bandas pero la imagen tiene {offered}: elija o apile las mismas bandas que en el entrenamiento ({bands}).</translation>
    </message>
    <message>
      <source>The model needs {needed} bands, and the image's {offered} do not include {bands}: choose or stack the same bands as in training.</source>
      <translation>El modelo necesita {needed} bandas, y las {offered} de la imagen no incluyen {bands}: elija o apile las mismas bandas que en el entrenamiento.</translation>
    </message>
    <message>
      <source>The model relies on each pixel's own spectrum for {spectrum}, on near context (texture and colour within about 6 px) for {near}, and on far context (the wider surroundings) for {far}.</source>
      <translation>El modelo se apoya en el espectro de cada píxel en un {spectrum}, en el contexto cercano (textura y color en unos 6 px) en un {near} y en el contexto lejano (el entorno más amplio) en un {far}.</translation>
    </message>
    <message>
      <source>The model that made the components.</source>
      <translation>El modelo que generó los componentes.</translation>
    </message>
    <message>
      <source>The model was trained on other periods ({ours}) than the image has ({theirs}): make the composite with the same period.</source>
      <translation>El modelo se entrenó con otros periodos ({ours}) que los de la imagen ({theirs}): cree el compuesto con el mismo periodo.</translation>
    </message>
    <message>
      <source>The model was trained on pixels of {size:g} m, so they are used here.</source>
      <translation>El modelo se entrenó con píxeles de {size:g} m, así que aquí se usa ese tamaño.</translation>
    </message>
    <message>
      <source>The model {path} does not exist: choose a .svx file.</source>
      <translation>El modelo {path} no existe: elija un archivo .svx.</translation>
    </message>
    <message>
      <source>The model's bands were matched by period: {ours} = {theirs}, and so on.</source>
      <translation>Las bandas del modelo se emparejaron por periodo: {ours} = {theirs}, y así sucesivamente.</translation>
    </message>
    <message>
      <source>The model's bands were matched by {rule}: {pairs}.</source>
      <translation>Las bandas del modelo se emparejaron por {rule}: {pairs}.</translation>
    </message>
    <message>
      <source>The most suspect first</source>
      <translation>Las más sospechosas primero</translation>
    </message>
    <message>
      <source>The network did not beat principal components, so the model holds those.</source>
      <translation>La red no superó a los componentes principales, así que el modelo contiene estos últimos.</translation>
    </message>
    <message>
      <source>The other points go by area. The default is 50, or fewer if the number of points does not allow it.</source>
      <translation>Los demás puntos se reparten según el área. El valor predeterminado es 50, o menos si el número de puntos no lo permite.</translation>
    </message>
    <message>
      <source>The output {path} is a folder: give a file name.</source>
      <translation>La salida {path} es una carpeta: indique un nombre de archivo.</translation>
    </message>
    <message>
      <source>The output {path} is one of the inputs: choose another name.</source>
      <translation>La salida {path} es una de las entradas: elija otro nombre.</translation>
    </message>
    <message>
      <source>The overall accuracy was {value} (95% interval: {low} to {high}).</source>
      <translation>La exactitud global fue del {value} (intervalo del 95%: {low} a {high}).</translation>
    </message>
    <message>
      <source>The packages cannot be downloaded: check the network and the proxy, and try again ({detail}).</source>
      <translation>No se pueden descargar los paquetes: revise la red y el proxy, y vuelva a intentarlo ({detail}).</translation>
    </message>
    <message>
      <source>The packages do not work with this QGIS, so they were not kept ({detail}).</source>
      <translation>Los paquetes no funcionan con este QGIS, así que no se conservaron ({detail}).</translation>
    </message>
    <message>
      <source>The pair's labelled pixels that lie inside both classes, under their own codes.</source>
      <translation>Los píxeles etiquetados del par que quedan dentro de ambas clases, con sus propios códigos.</translation>
    </message>
    <message>
      <source>The panel cannot make that change in this layer.</source>
      <translation>El panel no puede hacer ese cambio en esta capa.</translation>
    </message>
    <message>
      <source>The panel's settings in this project are damaged, so it starts afresh.</source>
      <translation>La configuración del panel en este proyecto está dañada, así que empieza de cero.</translation>
    </message>
    <message>
      <source>The parts of both layers. The fields layer and matched tell them apart.</source>
      <translation>Las partes de ambas capas. Los campos layer y matched las distinguen.</translation>
    </message>
    <message>
      <source>The paths of these packages are too long for Windows: have long paths enabled, or use a QGIS profile in a folder with a short path ({detail}).</source>
      <translation>Las rutas de estos paquetes son demasiado largas para Windows: pida que se activen las rutas largas, o use un perfil de QGIS en una carpeta de ruta corta ({detail}).</translation>
    </message>
    <message>
      <source>The pip of QGIS is too old: update it to 22.2 or later ({detail}).</source>
      <translation>El pip de QGIS es demasiado antiguo: actualícelo a la versión 22.2 o posterior ({detail}).</translation>
    </message>
    <message>
      <source>The pixels are no finer than that resolution, so they are kept.</source>
      <translation>Los píxeles no son más finos que esa resolución, así que se conservan.</translation>
    </message>
    <message>
      <source>The pixels form only one cluster: check the bands and the nodata value.</source>
      <translation>Los píxeles forman un solo clúster: revise las bandas y el valor sin datos.</translation>
    </message>
    <message>
      <source>The pixels of each class in {map} were counted.</source>
      <translation>Se contaron los píxeles de cada clase de {map}.</translation>
    </message>
    <message>
      <source>The pixels of {name} are {own:.3g} m, and are resampled to the {size:.3g} m of the training image. A resolution of 0 keeps them.</source>
      <translation>Los píxeles de {name} miden {own:.3g} m, y se remuestrean a los {size:.3g} m de la imagen de entrenamiento. Una resolución de 0 los conserva.</translation>
    </message>
    <message>
      <source>The pixels of {name} are {own:.3g} m, far larger than the {size:.3g} m of the training image: train at this resolution, or set the resolution to 0 to use them as they are.</source>
      <translation>Los píxeles de {name} miden {own:.3g} m, mucho más que los {size:.3g} m de la imagen de entrenamiento: entrene con esta resolución, o ponga la resolución a 0 para usarlos tal cual.</translation>
    </message>
    <message>
      <source>The pixels of {old} join {new}.</source>
      <translation>Los píxeles de {old} pasan a {new}.</translation>
    </message>
    <message>
      <source>The pixels of {scene} were counted in a grid of {bins} bins along each of three axes ({axes}).</source>
      <translation>Los píxeles de {scene} se contaron en una cuadrícula de {bins} intervalos en cada uno de tres ejes ({axes}).</translation>
    </message>
    <message>
      <source>The points are a temporary layer: save it as a file before labelling.</source>
      <translation>Los puntos son una capa temporal: guárdela en un archivo antes de etiquetar.</translation>
    </message>
    <message>
      <source>The points stand for {sampled}, but the map has only {mapped}. Samples of the same land cannot be merged if they come from different maps: use one of them.</source>
      <translation>Los puntos representan {sampled}, pero el mapa solo tiene {mapped}. No se pueden fusionar muestras del mismo terreno si proceden de mapas distintos: use una de ellas.</translation>
    </message>
    <message>
      <source>The points' fields {fields} are not as they were drawn for this map: restore them, or remove them and choose the design.</source>
      <translation>Los campos {fields} de los puntos no están como se generaron para este mapa: restáurelos, o elimínelos y elija el diseño de muestreo.</translation>
    </message>
    <message>
      <source>The polygons of these classes differ in area from the map: {classes}. Publish the map's own areas, or lower the minimum area and the simplifying.</source>
      <translation>El área de los polígonos de estas clases difiere de la del mapa: {classes}. Publique las áreas del propio mapa, o reduzca el área mínima y la simplificación.</translation>
    </message>
    <message>
      <source>The pretrained model {name} failed ({detail}): check its files, that torch works and that memory is free.</source>
      <translation>El modelo preentrenado {name} falló ({detail}): compruebe sus archivos, que torch funciona y que hay memoria libre.</translation>
    </message>
    <message>
      <source>The prior of {name} is “{value}”: give a number above zero.</source>
      <translation>La probabilidad a priori de {name} es «{value}»: indique un número mayor que cero.</translation>
    </message>
    <message>
      <source>The product {path} does not exist.</source>
      <translation>El producto {path} no existe.</translation>
    </message>
    <message>
      <source>The project has no sample: run “Draw a reference sample” on a map.</source>
      <translation>El proyecto no tiene ninguna muestra: ejecute «Generar una muestra de referencia» sobre un mapa.</translation>
    </message>
    <message>
      <source>The raster is too large for roads this narrow: clip it into parts.</source>
      <translation>El ráster es demasiado grande para vías tan estrechas: recórtelo en partes.</translation>
    </message>
    <message>
      <source>The recoding turns every class into nodata: keep one.</source>
      <translation>La recodificación convierte todas las clases en sin datos: conserve alguna.</translation>
    </message>
    <message>
      <source>The recoding turns {name} into both {first} and {second}: keep one.</source>
      <translation>La recodificación convierte {name} tanto en {first} como en {second}: conserve una.</translation>
    </message>
    <message>
      <source>The record of the corrections of {name} cannot be read: update Spectravox, or remove the tag {tag}. A mosaic that was warped from corrected tiles has lost it.</source>
      <translation>No se puede leer el registro de las correcciones de {name}: actualice Spectravox, o elimine la etiqueta {tag}. Un mosaico reproyectado a partir de teselas corregidas lo ha perdido.</translation>
    </message>
    <message>
      <source>The reference has no features: check its filter and selection.</source>
      <translation>La referencia no tiene objetos espaciales: revise su filtro y su selección.</translation>
    </message>
    <message>
      <source>The reference is not taken to be a probability sample, so these figures describe only its places and not the whole map. They have no lower bound, and no area is estimated.</source>
      <translation>La referencia no se toma como una muestra probabilística, así que estas cifras describen solo sus lugares y no todo el mapa. No tienen límite inferior, y no se estima ningún área.</translation>
    </message>
    <message>
      <source>The reflective bands in order of wavelength. Keep its .clear.tif file beside it.</source>
      <translation>Las bandas reflectivas por orden de longitud de onda. Conserve a su lado su archivo .clear.tif.</translation>
    </message>
    <message>
      <source>The report is in {path}.</source>
      <translation>El informe está en {path}.</translation>
    </message>
    <message>
      <source>The right button ends it</source>
      <translation>El botón derecho lo termina</translation>
    </message>
    <message>
      <source>The roads are about {width:.1f} m wide.</source>
      <translation>Las vías tienen unos {width:.1f} m de ancho.</translation>
    </message>
    <message>
      <source>The row for “{name}” has “{cell}” for its cluster: write the cluster's number.</source>
      <translation>La fila de «{name}» tiene «{cell}» como clúster: escriba el número del clúster.</translation>
    </message>
    <message>
      <source>The row “{row}” has more cells than it should: put quotes around a cell that holds a “{separator}”, with no space before them.</source>
      <translation>La fila «{row}» tiene más celdas de las debidas: ponga entre comillas la celda que contenga «{separator}», sin espacio delante.</translation>
    </message>
    <message>
      <source>The row “{row}” of the recoding needs both an old and a new class.</source>
      <translation>La fila «{row}» de la recodificación necesita una clase anterior y una nueva.</translation>
    </message>
    <message>
      <source>The sample</source>
      <translation>La muestra</translation>
    </message>
    <message>
      <source>The sample covers only {sampled} of the map's {mapped}. The adjusted figures describe that part alone. To compare like with like, give the area from which it was drawn.</source>
      <translation>La muestra cubre solo {sampled} del total de {mapped} del mapa. Las cifras ajustadas describen únicamente esa parte. Para que sean comparables, indique el área de la que se tomó.</translation>
    </message>
    <message>
      <source>The sample has a filter, which leaves points out and may tell their class.</source>
      <translation>La muestra tiene un filtro, que omite puntos y puede revelar su clase.</translation>
    </message>
    <message>
      <source>The sample has lost its fields {fields}: restore them, or choose the design.</source>
      <translation>La muestra ha perdido sus campos {fields}: restáurelos o elija el diseño de muestreo.</translation>
    </message>
    <message>
      <source>The sample has no points.</source>
      <translation>La muestra no tiene puntos.</translation>
    </message>
    <message>
      <source>The sample is a temporary layer, so its labels would be lost with QGIS.</source>
      <translation>La muestra es una capa temporal, así que sus etiquetas se perderían al cerrar QGIS.</translation>
    </message>
    <message>
      <source>The sample is in edit mode, where labels are not yet safe.</source>
      <translation>La muestra está en modo de edición, donde las etiquetas aún no están a salvo.</translation>
    </message>
    <message>
      <source>The sample is read-only: label a copy of it.</source>
      <translation>La muestra es de solo lectura: etiquete una copia.</translation>
    </message>
    <message>
      <source>The sample was not saved as {name}: {reason}</source>
      <translation>La muestra no se guardó como {name}: {reason}</translation>
    </message>
    <message>
      <source>The sample would have {count:.0f} points, and the limit is {limit}: ask for fewer, or for a larger standard error.</source>
      <translation>La muestra tendría {count:.0f} puntos y el límite es {limit}: pida menos, o un error estándar mayor.</translation>
    </message>
    <message>
      <source>The sample's file {name} is no longer there.</source>
      <translation>El archivo de la muestra, {name}, ya no existe.</translation>
    </message>
    <message>
      <source>The scene has no file: give a raster, or a list of band files.</source>
      <translation>La escena no tiene ningún archivo: indique un ráster o una lista de archivos de banda.</translation>
    </message>
    <message>
      <source>The scene has {pixels:,} valid pixels in {bands} bands. The axes are {axes}.</source>
      <translation>La escena tiene {pixels} píxeles válidos en {bands} bandas. Los ejes son {axes}.</translation>
    </message>
    <message>
      <source>The scene has {pixels:,} valid pixels, seen as {bands} of the model's features.</source>
      <translation>La escena tiene {pixels:,} píxeles válidos, vistos como {bands} de las variables del modelo.</translation>
    </message>
    <message>
      <source>The scene, or the first of its band files. Outputs have its grid.</source>
      <translation>La escena, o el primero de sus archivos de bandas. Las salidas tienen su cuadrícula.</translation>
    </message>
    <message>
      <source>The selected share of the scene, going by a sample</source>
      <translation>La proporción seleccionada de la escena, según una muestra</translation>
    </message>
    <message>
      <source>The selection has no pixel outside the existing ROIs.</source>
      <translation>La selección no tiene ningún píxel fuera de las ROI existentes.</translation>
    </message>
    <message>
      <source>The selection has no pixel.</source>
      <translation>La selección no tiene ningún píxel.</translation>
    </message>
    <message>
      <source>The selection has over {limit:,} separate patches. An error that common is better mended with more ROIs.</source>
      <translation>La selección tiene más de {limit:,} manchas separadas. Un error tan común se arregla mejor con más ROI.</translation>
    </message>
    <message>
      <source>The selection was not saved as {names}, because the panel was unloaded.</source>
      <translation>La selección no se guardó como {names}, porque el panel se descargó.</translation>
    </message>
    <message>
      <source>The shape that each class would have if it were Gaussian</source>
      <translation>La forma que tendría cada clase si fuera gaussiana</translation>
    </message>
    <message>
      <source>The share of each class's pixels that lies inside its shape</source>
      <translation>La parte de los píxeles de cada clase que queda dentro de su forma</translation>
    </message>
    <message>
      <source>The share of its pixels that are mapped right when their ROI is left out</source>
      <translation>La parte de sus píxeles que se clasifica bien cuando se deja fuera su ROI</translation>
    </message>
    <message>
      <source>The share of votes from the other ROIs that go to other classes</source>
      <translation>La proporción de votos de las demás ROI que van a otras clases</translation>
    </message>
    <message>
      <source>The size of a pixel on the ground was unknown, so areas are in pixels.</source>
      <translation>Se desconocía el tamaño del píxel sobre el terreno, por lo que las áreas están en píxeles.</translation>
    </message>
    <message>
      <source>The size of the brush. The keys + and - change it too</source>
      <translation>El tamaño del pincel. Las teclas + y - también lo cambian</translation>
    </message>
    <message>
      <source>The software was Spectravox {version}.</source>
      <translation>El programa utilizado fue Spectravox {version}.</translation>
    </message>
    <message>
      <source>The stored value that marks missing pixels, in place of the one in the file.</source>
      <translation>El valor almacenado que marca los píxeles faltantes, en lugar del que indica el archivo.</translation>
    </message>
    <message>
      <source>The style of {name} was made for an older file of that name, so the file's own class names are used. If its names are right, load it, and save it again.</source>
      <translation>El estilo de {name} se hizo para un archivo anterior de ese nombre, así que se usan los nombres de clase del propio archivo. Si sus nombres son correctos, cárguelo y guárdelo de nuevo.</translation>
    </message>
    <message>
      <source>The style of {name} was made for an older file, so its own legend is shown.</source>
      <translation>El estilo de {name} se hizo para un archivo anterior, así que se muestra su propia leyenda.</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>La tabla</translation>
    </message>
    <message>
      <source>The table gives cluster {code} two classes, {first} and {second}: keep one.</source>
      <translation>La tabla asigna al clúster {code} dos clases, {first} y {second}: deje una.</translation>
    </message>
    <message>
      <source>The table lists cluster {cell}, which the map does not have.</source>
      <translation>La tabla incluye el clúster {cell}, que el mapa no tiene.</translation>
    </message>
    <message>
      <source>The table needs one column of cluster numbers and one of classes, with no title above them and no empty column before them: correct it, or choose “Cluster column” and “Class column”.</source>
      <translation>La tabla necesita una columna de números de clúster y otra de clases, sin ningún título encima ni ninguna columna vacía delante: corríjala, o elija «Columna de clúster» y «Columna de clase».</translation>
    </message>
    <message>
      <source>The table of priors has no row for {classes}: give every class a weight.</source>
      <translation>La tabla de probabilidades a priori no tiene fila para {classes}: asigne un peso a cada clase.</translation>
    </message>
    <message>
      <source>The table output has the remaining zones.</source>
      <translation>Las zonas restantes están en la tabla de salida.</translation>
    </message>
    <message>
      <source>The table {name} holds labelled points: choose another name.</source>
      <translation>La tabla {name} contiene puntos etiquetados: elija otro nombre.</translation>
    </message>
    <message>
      <source>The template {name} has more than {limit} corners and ends: simplify it.</source>
      <translation>La plantilla {name} tiene más de {limit} esquinas y extremos: simplifíquela.</translation>
    </message>
    <message>
      <source>The template {name} has no length: draw it again.</source>
      <translation>La plantilla {name} no tiene longitud: vuelva a dibujarla.</translation>
    </message>
    <message>
      <source>The tiles of this mosaic give one code to different classes: map them with one model or a fixed legend.</source>
      <translation>Las teselas de este mosaico dan un mismo código a clases distintas: clasifíquelas con un solo modelo o con una leyenda fija.</translation>
    </message>
    <message>
      <source>The tolerance must be more than 0 metres.</source>
      <translation>La tolerancia debe ser mayor que 0 metros.</translation>
    </message>
    <message>
      <source>The trained model, to apply to other scenes. It is plain data, and safe to share.</source>
      <translation>El modelo entrenado, para aplicarlo a otras escenas. Solo contiene datos, y es seguro compartirlo.</translation>
    </message>
    <message>
      <source>The true class: a name or a code of the map. For a drawn reference sample, the default is its field “label”.</source>
      <translation>La clase real: un nombre o un código del mapa. En una muestra de referencia generada, el predeterminado es su campo «label».</translation>
    </message>
    <message>
      <source>The true shape of each class</source>
      <translation>La forma real de cada clase</translation>
    </message>
    <message>
      <source>The two layers must both hold lines, or both polygons.</source>
      <translation>Las dos capas deben contener líneas, o las dos, polígonos.</translation>
    </message>
    <message>
      <source>The value that means no label, in place of the one in the file.</source>
      <translation>El valor que significa sin etiqueta, en lugar del que indica el archivo.</translation>
    </message>
    <message>
      <source>The values that mean clear, such as 0, or 4-6 for Sentinel-2's SCL.</source>
      <translation>Los valores que significan despejado, como 0, o 4-6 para la SCL de Sentinel-2.</translation>
    </message>
    <message>
      <source>The weakest class is {name}: 0% of it is found.</source>
      <translation>La clase más débil es {name}: se encuentra el 0% de ella.</translation>
    </message>
    <message>
      <source>The weakest class is {name}: {found} of it is found, and {right} of what is mapped as it is right.</source>
      <translation>La clase más débil es {name}: se encuentra el {found} de ella, y el {right} de lo que se le asigna es correcto.</translation>
    </message>
    <message>
      <source>The weights of {name} are damaged or incomplete: download them again.</source>
      <translation>Los pesos de {name} están dañados o incompletos: vuelva a descargarlos.</translation>
    </message>
    <message>
      <source>The window must be an odd number of pixels from 1 to {limit}, not {side}.</source>
      <translation>La ventana debe ser un número impar de píxeles de 1 a {limit}, no {side}.</translation>
    </message>
    <message>
      <source>The zip or tar file, the folder, or its file MTD_MSIL….xml or …_MTL.txt.</source>
      <translation>El archivo zip o tar, la carpeta, o su archivo MTD_MSIL….xml o …_MTL.txt.</translation>
    </message>
    <message>
      <source>The {bands} bands of {scene} were reduced to {count} components ({method}), fitted to {trained:,} pixels. The error of restoring the bands was measured on {tested:,} pixels that were kept out of training.</source>
      <translation>Las {bands} bandas de {scene} se redujeron a {count} componentes ({method}), ajustados a {trained:,} píxeles. El error al restaurar las bandas se midió en {tested:,} píxeles reservados fuera del entrenamiento.</translation>
    </message>
    <message>
      <source>The {count} bands of {before} ({bands}) do not match the {other_count} of {after} ({other_bands}): give both the same bands. If only their names differ, set “Match bands” to position.</source>
      <translation>Las {count} bandas de {before} ({bands}) no coinciden con las {other_count} de {after} ({other_bands}): dé a ambas las mismas bandas. Si solo difieren sus nombres, ponga «Emparejar bandas» en position.</translation>
    </message>
    <message>
      <source>The {count} largest classes are drawn.</source>
      <translation>Se dibujan las {count} clases más grandes.</translation>
    </message>
    <message>
      <source>The {shown} largest of {total} are shown.</source>
      <translation>Se muestran las {shown} más grandes de {total}.</translation>
    </message>
    <message>
      <source>There are few pixels for so many bands. Cross-validation chose C = {cost:g} and gamma = {gamma:.3g}.</source>
      <translation>Hay pocos píxeles para tantas bandas. La validación cruzada eligió C = {cost:g} y gamma = {gamma:.3g}.</translation>
    </message>
    <message>
      <source>There are mask values but no mask: choose one, or clear them.</source>
      <translation>Hay valores de máscara, pero no una máscara: elija una o bórrelos.</translation>
    </message>
    <message>
      <source>There are more than {limit:,} dates: make a composite of each year first.</source>
      <translation>Hay más de {limit:,} fechas: cree primero un compuesto de cada año.</translation>
    </message>
    <message>
      <source>There are no labels: choose training ROIs and a field, or a training raster.</source>
      <translation>No hay etiquetas: elija ROI de entrenamiento y un campo, o un ráster de entrenamiento.</translation>
    </message>
    <message>
      <source>There are too few different pixels for the number of bands, so the pooled covariance was shrunk.</source>
      <translation>Hay muy pocos píxeles distintos para el número de bandas, así que se regularizó la covarianza combinada.</translation>
    </message>
    <message>
      <source>There are too many classes for a support vector machine: merge some, or use a forest.</source>
      <translation>Hay demasiadas clases para una máquina de vectores de soporte: fusione algunas o use un bosque aleatorio.</translation>
    </message>
    <message>
      <source>There are {count} transitions, and the limit is {limit}: group them.</source>
      <translation>Hay {count} transiciones y el límite es {limit}: agrúpelas.</translation>
    </message>
    <message>
      <source>There are {masks} masks for {dates} dates: give one for each, in the same order or with its date in its name.</source>
      <translation>Hay {masks} máscaras para {dates} fechas: indique una para cada una, en el mismo orden o con su fecha en el nombre.</translation>
    </message>
    <message>
      <source>There is no advice. {reason}</source>
      <translation>No hay consejos. {reason}</translation>
    </message>
    <message>
      <source>There is no class map in the project: classify the image first.</source>
      <translation>No hay ningún mapa de clases en el proyecto: clasifique primero la imagen.</translation>
    </message>
    <message>
      <source>There is no class “{name}” with valid pixels: choose from {classes}.</source>
      <translation>No hay ninguna clase «{name}» con píxeles válidos: elija entre {classes}.</translation>
    </message>
    <message>
      <source>There is no image among the inputs.</source>
      <translation>No hay ninguna imagen entre las entradas.</translation>
    </message>
    <message>
      <source>There is no layer for the class “{name}”.</source>
      <translation>No hay ninguna capa para la clase «{name}».</translation>
    </message>
    <message>
      <source>There is no “{name}”: choose from {options}.</source>
      <translation>No existe «{name}»: elija entre {options}.</translation>
    </message>
    <message>
      <source>There is nothing to change: give a recoding, corrections or both.</source>
      <translation>No hay nada que cambiar: indique una recodificación, correcciones o ambas.</translation>
    </message>
    <message>
      <source>There is one band, so its highest value counts as the greenest.</source>
      <translation>Hay una sola banda, así que su valor más alto cuenta como el más verde.</translation>
    </message>
    <message>
      <source>There is only one date, so nothing can take the place of its clouds.</source>
      <translation>Solo hay una fecha, así que nada puede sustituir a sus nubes.</translation>
    </message>
    <message>
      <source>These are the worst {count} pairs.</source>
      <translation>Estos son los {count} peores pares.</translation>
    </message>
    <message>
      <source>These areas count the map's pixels, errors included. For areas with confidence intervals, draw a reference sample and assess the accuracy.</source>
      <translation>Estas áreas cuentan los píxeles del mapa, errores incluidos. Para obtener áreas con intervalos de confianza, genere una muestra de referencia y evalúe la exactitud.</translation>
    </message>
    <message>
      <source>These bands were not downloaded, and are left out: {bands}.</source>
      <translation>Estas bandas no se descargaron y se omiten: {bands}.</translation>
    </message>
    <message>
      <source>These classes cannot be validated, because each has only a single ROI or place to be tested on, or none: {classes}. The accuracy leaves them out.</source>
      <translation>Estas clases no se pueden validar, porque cada una tiene una sola ROI o un solo lugar con que probarse, o ninguno: {classes}. La exactitud no las incluye.</translation>
    </message>
    <message>
      <source>These classes have a single ROI, which cannot be judged: {classes}.</source>
      <translation>Estas clases tienen una sola ROI, que no se puede juzgar: {classes}.</translation>
    </message>
    <message>
      <source>These classes have no valid pixel and were left out: {classes}.</source>
      <translation>Estas clases no tienen ningún píxel válido y se omitieron: {classes}.</translation>
    </message>
    <message>
      <source>These classes have too few different pixels for the number of bands, so their covariance was shrunk: {classes}.</source>
      <translation>Estas clases tienen muy pocos píxeles distintos para el número de bandas, así que se regularizó su covarianza: {classes}.</translation>
    </message>
    <message>
      <source>These files cannot be stacked: they must be on the map, in one CRS ({detail}).</source>
      <translation>Estos archivos no se pueden apilar: deben estar georreferenciados, en un mismo SRC ({detail}).</translation>
    </message>
    <message>
      <source>These files were given more than once, and count as often: {names}.</source>
      <translation>Estos archivos se indicaron más de una vez, y cuentan otras tantas: {names}.</translation>
    </message>
    <message>
      <source>These got no class, and are Unclassified: {clusters}.</source>
      <translation>Estos no recibieron ninguna clase y quedan como Unclassified: {clusters}.</translation>
    </message>
    <message>
      <source>These maps were clustered separately, so their cluster numbers have nothing in common: give both the same classes with “Label clusters” first.</source>
      <translation>Estos mapas se agruparon por separado, así que sus números de clúster no tienen nada en común: asigne primero a ambos las mismas clases con «Etiquetar clústeres».</translation>
    </message>
    <message>
      <source>These periods have no image, and are filled from their neighbours: {periods}.</source>
      <translation>Estos periodos no tienen imagen y se rellenan con sus vecinos: {periods}.</translation>
    </message>
    <message>
      <source>These strata have no labelled point, so only bounds can be given: {strata}.</source>
      <translation>Estos estratos no tienen ningún punto etiquetado, así que solo se pueden dar límites: {strata}.</translation>
    </message>
    <message>
      <source>These strata have only one labelled point, so standard intervals are undefined: {strata}.</source>
      <translation>Estos estratos tienen un solo punto etiquetado, así que los intervalos estándar no están definidos: {strata}.</translation>
    </message>
    <message>
      <source>These two classes are told apart well.</source>
      <translation>Estas dos clases se distinguen bien.</translation>
    </message>
    <message>
      <source>They are drawn at random from all over the scene.</source>
      <translation>Se toman al azar de toda la escena.</translation>
    </message>
    <message>
      <source>They become nodata, going by the product's own SCL or QA_PIXEL band.</source>
      <translation>Quedan sin datos, según la banda SCL o QA_PIXEL del propio producto.</translation>
    </message>
    <message>
      <source>They look farther apart than they are, since the axes were fitted to these very pixels.</source>
      <translation>Parecen más separadas de lo que están, porque los ejes se ajustaron a estos mismos píxeles.</translation>
    </message>
    <message>
      <source>This Level-1C product has no cloud mask, so clouds remain. Level-2A has one.</source>
      <translation>Este producto de nivel 1C no tiene máscara de nubes, así que las nubes permanecen. El nivel 2A sí la tiene.</translation>
    </message>
    <message>
      <source>This is not the map's accuracy, which may be much lower: ROIs are not a random sample of the scene. To publish an accuracy, draw a reference sample from the map.</source>
      <translation>Esta no es la exactitud del mapa, que puede ser mucho menor: las ROI no son una muestra aleatoria de la escena. Para publicar una exactitud, extraiga del mapa una muestra de referencia.</translation>
    </message>
    <message>
      <source>This kind of model has no output {name}: skip it.</source>
      <translation>Este tipo de modelo no tiene la salida {name}: omítala.</translation>
    </message>
    <message>
      <source>This may be optimistic: the method sees neighbours up to {reach} px away, and these classes had to train on pixels that near to the tested ones: {classes}. Draw their ROIs farther from each other and from those of other classes.</source>
      <translation>Puede ser optimista: el método ve vecinos hasta a {reach} px, y estas clases tuvieron que entrenarse con píxeles así de cercanos a los evaluados: {classes}. Dibuje sus ROI más lejos entre sí y de las de otras clases.</translation>
    </message>
    <message>
      <source>This may be optimistic: these classes had to train on pixels within {reach} px of the tested ones: {classes}.</source>
      <translation>Esto puede ser optimista: estas clases tuvieron que entrenarse con píxeles a menos de {reach} px de los evaluados: {classes}.</translation>
    </message>
    <message>
      <source>This method finds its own context, so it needs no window.</source>
      <translation>Este método encuentra su propio contexto, así que no necesita ventana.</translation>
    </message>
    <message>
      <source>This method fits classes of any shape, so it needs no subclasses.</source>
      <translation>Este método se ajusta a clases de cualquier forma, así que no necesita subclases.</translation>
    </message>
    <message>
      <source>This model is from an earlier Spectravox, and lacks what NOVELTY needs: train it again, or skip that output.</source>
      <translation>Este modelo es de una versión anterior de Spectravox y carece de lo que necesita NOVELTY: entrénelo de nuevo u omita esa salida.</translation>
    </message>
    <message>
      <source>This mosaic joins Sentinel-2 files with and without the offset of 1000: open each product with “Open a satellite product”, and join the results.</source>
      <translation>Este mosaico une archivos Sentinel-2 con y sin el desplazamiento de 1000: abra cada producto con «Abrir un producto satelital» y una los resultados.</translation>
    </message>
    <message>
      <source>This project's panel was saved by a newer Spectravox: update the plugin.</source>
      <translation>El panel de este proyecto se guardó con un Spectravox más reciente: actualice el complemento.</translation>
    </message>
    <message>
      <source>This scene was taken at night, so it has no reflectance.</source>
      <translation>Esta escena se tomó de noche, así que no tiene reflectancia.</translation>
    </message>
    <message>
      <source>Those that may have been made with the reference in view cover {count} of its points, so the accuracy may be overstated.</source>
      <translation>Las que pudieron hacerse con la referencia a la vista cubren {count} de sus puntos, así que la exactitud puede estar sobrestimada.</translation>
    </message>
    <message>
      <source>Three bands</source>
      <translation>Tres bandas</translation>
    </message>
    <message>
      <source>Three bands from 0 to 1: the probability of the chosen class, the confusion index (the second probability over the first), and the entropy.</source>
      <translation>Tres bandas de 0 a 1: la probabilidad de la clase elegida, el índice de confusión (la segunda probabilidad dividida por la primera) y la entropía.</translation>
    </message>
    <message>
      <source>Three make a picture. More keep more of the bands.</source>
      <translation>Tres forman una imagen en color. Con más se conserva más información de las bandas.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <source>Tick a layer for each class</source>
      <translation>Marque una capa por clase</translation>
    </message>
    <message>
      <source>Tick the bands, and drag them into order. The stack only points to their files.</source>
      <translation>Marque las bandas, y arrástrelas para ordenarlas. La pila solo apunta a sus archivos.</translation>
    </message>
    <message>
      <source>To install</source>
      <translation>Por instalar</translation>
    </message>
    <message>
      <source>To label</source>
      <translation>Por etiquetar</translation>
    </message>
    <message>
      <source>To see surfaces instead of points, install scikit-image with Manage packages.</source>
      <translation>Para ver superficies en lugar de puntos, instale scikit-image con Administrar paquetes.</translation>
    </message>
    <message>
      <source>Tolerance for lines, in metres</source>
      <translation>Tolerancia para líneas, en metros</translation>
    </message>
    <message>
      <source>Tolerance: how different a pixel may be, and still join the region</source>
      <translation>Tolerancia: cuánto puede diferir un píxel y aun así unirse a la región</translation>
    </message>
    <message>
      <source>Too few pixels differ to learn from: check the bands and the nodata value.</source>
      <translation>Hay muy pocos píxeles distintos de los que aprender: revise las bandas y el valor sin datos.</translation>
    </message>
    <message>
      <source>Too many files are open for this system's limit: close some layers, stack the files in one VRT, or raise the limit with “ulimit -n”.</source>
      <translation>Hay demasiados archivos abiertos para el límite de este sistema: cierre algunas capas, apile los archivos en un VRT o suba el límite con «ulimit -n».</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>Entrenar un modelo</translation>
    </message>
    <message>
      <source>Training ROIs</source>
      <translation>ROI de entrenamiento</translation>
    </message>
    <message>
      <source>Training ROIs, or a classified or clustered raster</source>
      <translation>ROI de entrenamiento, o un ráster clasificado o agrupado</translation>
    </message>
    <message>
      <source>Training an autoencoder</source>
      <translation>Entrenamiento de un autocodificador</translation>
    </message>
    <message>
      <source>Training on {count:,} pixels starts at the error of principal components. The network is kept as it was when it did best on other pixels.</source>
      <translation>El entrenamiento con {count} píxeles parte del error de los componentes principales. La red se conserva tal como estaba cuando dio su mejor resultado en otros píxeles.</translation>
    </message>
    <message>
      <source>Training raster, instead of ROIs</source>
      <translation>Ráster de entrenamiento, en lugar de ROI</translation>
    </message>
    <message>
      <source>Training the autoencoder failed ({detail}), because torch is installed but fails to load: reinstall it, in QGIS with Repair in Manage packages, or choose the method pca.</source>
      <translation>El entrenamiento del autocodificador falló ({detail}), porque torch está instalado, pero no se carga: reinstálelo, en QGIS con Reparar en Administrar paquetes, o elija el método pca.</translation>
    </message>
    <message>
      <source>Training the autoencoder failed ({detail}): check that torch works and that memory is free, or choose the method pca.</source>
      <translation>Falló el entrenamiento del autocodificador ({detail}): compruebe que torch funciona y que hay memoria libre, o elija el método pca.</translation>
    </message>
    <message>
      <source>Transformed divergence on all bands: 0 is the same, 2 is apart</source>
      <translation>Divergencia transformada en todas las bandas: 0 es iguales, 2 es separadas</translation>
    </message>
    <message>
      <source>Transitions</source>
      <translation>Transiciones</translation>
    </message>
    <message>
      <source>Transitions, unadjusted</source>
      <translation>Transiciones, sin ajustar</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Turn to these two classes, and go to the ROIs on the map</source>
      <translation>Girar hacia estas dos clases, e ir a las ROI en el mapa</translation>
    </message>
    <message>
      <source>Turns building pixels into outlines with as many corners as each shape needs. Walls are squared unless the pixels clearly say otherwise. Buildings that touch at a narrow neck are split, and small holes are filled. The polygons are valid and do not overlap.</source>
      <translation>Convierte los píxeles de edificios en contornos con tantas esquinas como necesite cada forma. Los muros se ponen en ángulo recto, salvo que los píxeles indiquen claramente lo contrario. Los edificios unidos por un cuello estrecho se separan, y los huecos pequeños se rellenan. Los polígonos son válidos y no se solapan.</translation>
    </message>
    <message>
      <source>Turns clusters into named classes. Give ROIs, and each cluster takes the class that covers most of it. Or give a table with a column of cluster numbers and a column of classes. Clusters that get no class become Unclassified.</source>
      <translation>Convierte los clústeres en clases con nombre. Indique unas ROI, y cada clúster toma la clase que cubre su mayor parte. O indique una tabla con una columna de números de clúster y otra de clases. Los clústeres que no reciben clase quedan como Unclassified.</translation>
    </message>
    <message>
      <source>Turns components back into bands, with their names, wavelengths and units. They are close to the original, not equal to it. Empty, constant and repeated bands, which were not compressed, do not come back. It needs no torch.</source>
      <translation>Vuelve a convertir los componentes en bandas, con sus nombres, longitudes de onda y unidades. Son parecidas a las originales, no iguales. Las bandas vacías, constantes y repetidas, que no se comprimieron, no se recuperan. No necesita torch.</translation>
    </message>
    <message>
      <source>Turns road pixels into a network of centre lines that meet exactly at their junctions, ready for routing. A neuron graph is fitted between the kerbs. It bridges the gaps that trees and cars leave, and drops clutter. Check the lines of low support: they are mostly bridges.</source>
      <translation>Convierte los píxeles de vías en una red de líneas centrales que se unen exactamente en sus cruces, lista para calcular rutas. Se ajusta un grafo de neuronas entre los bordes de la vía. Salva los huecos que dejan los árboles y los vehículos, y descarta el ruido. Revise las líneas con poco soporte (support): son en su mayor parte huecos salvados.</translation>
    </message>
    <message>
      <source>Two or three for each class that you expect. For isodata it is a first guess.</source>
      <translation>Dos o tres por cada clase que espere. Para isodata es un valor inicial.</translation>
    </message>
    <message>
      <source>Two outputs are both named {path}: give each its own name.</source>
      <translation>Dos salidas se llaman {path}: dé a cada una su propio nombre.</translation>
    </message>
    <message>
      <source>Typical width in metres (default: estimated)</source>
      <translation>Ancho típico en metros (predeterminado: estimado)</translation>
    </message>
    <message>
      <source>Unadjusted, the two maps differ on {area} ({share}).</source>
      <translation>Sin ajustar, los dos mapas difieren en {area} ({share}).</translation>
    </message>
    <message>
      <source>Uncertainty</source>
      <translation>Incertidumbre</translation>
    </message>
    <message>
      <source>Unlike the method pca, an autoencoder</source>
      <translation>A diferencia del método pca, un autocodificador</translation>
    </message>
    <message>
      <source>Unmapped hectares</source>
      <translation>Hectáreas sin cartografiar</translation>
    </message>
    <message>
      <source>Unpacking…</source>
      <translation>Desempaquetando…</translation>
    </message>
    <message>
      <source>Unused</source>
      <translation>Sin usar</translation>
    </message>
    <message>
      <source>Up to {count} of the largest patches become polygons.
Choose their class, or type a new one:</source>
      <translation>Hasta {count} de los parches más grandes se convierten en polígonos.
Elija su clase o escriba una nueva:</translation>
    </message>
    <message>
      <source>Use a model from “Compress bands”, instead of training one now</source>
      <translation>Usar un modelo de «Comprimir bandas», en lugar de entrenar uno ahora</translation>
    </message>
    <message>
      <source>Use context</source>
      <translation>Usar el contexto</translation>
    </message>
    <message>
      <source>Use one layer for each class</source>
      <translation>Usar una capa por clase</translation>
    </message>
    <message>
      <source>Use the lasso</source>
      <translation>Usar el lazo</translation>
    </message>
    <message>
      <source>Use {index}</source>
      <translation>Usar {index}</translation>
    </message>
    <message>
      <source>User's</source>
      <translation>Del usuario</translation>
    </message>
    <message>
      <source>User's accuracy is how often the map is right where it shows a class. Producer's accuracy is how much of a class the map finds.</source>
      <translation>La exactitud del usuario es con qué frecuencia acierta el mapa donde muestra una clase. La exactitud del productor es qué parte de una clase encuentra el mapa.</translation>
    </message>
    <message>
      <source>Valid pixels</source>
      <translation>Píxeles válidos</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>Validación</translation>
    </message>
    <message>
      <source>Validation by class</source>
      <translation>Validación por clase</translation>
    </message>
    <message>
      <source>Validation by class, not the map's accuracy</source>
      <translation>Validación por clase, no la exactitud del mapa</translation>
    </message>
    <message>
      <source>Validation matrix</source>
      <translation>Matriz de validación</translation>
    </message>
    <message>
      <source>Validation rounds</source>
      <translation>Rondas de validación</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valores</translation>
    </message>
    <message>
      <source>Virtual rasters (*.vrt)</source>
      <translation>Rásteres virtuales (*.vrt)</translation>
    </message>
    <message>
      <source>Voxelize the feature space</source>
      <translation>Voxelizar el espacio de características</translation>
    </message>
    <message>
      <source>Voxels</source>
      <translation>Vóxeles</translation>
    </message>
    <message>
      <source>Voxels along each axis</source>
      <translation>Vóxeles en cada eje</translation>
    </message>
    <message>
      <source>Voxels per axis</source>
      <translation>Vóxeles por eje</translation>
    </message>
    <message>
      <source>Wavelength (µm)</source>
      <translation>Longitud de onda (µm)</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message>
      <source>Weighted order statistics</source>
      <translation>Estadísticos de orden ponderados</translation>
    </message>
    <message>
      <source>Weighted pixel statistics</source>
      <translation>Estadísticos de píxel ponderados</translation>
    </message>
    <message>
      <source>What</source>
      <translation>Concepto</translation>
    </message>
    <message>
      <source>What for</source>
      <translation>Función</translation>
    </message>
    <message>
      <source>What to do</source>
      <translation>Qué hacer</translation>
    </message>
    <message>
      <source>Where a classifier would divide the space, going by the three axes only</source>
      <translation>Por dónde dividiría el espacio un clasificador, según los tres ejes únicamente</translation>
    </message>
    <message>
      <source>Where next?</source>
      <translation>¿Dónde seguir?</translation>
    </message>
    <message>
      <source>Where the map is wrong</source>
      <translation>Dónde falla el mapa</translation>
    </message>
    <message>
      <source>Which bands of the image to use. Empty, constant and repeated bands are left out.</source>
      <translation>Qué bandas de la imagen usar. Se omiten las bandas vacías, constantes y repetidas.</translation>
    </message>
    <message>
      <source>Which one was sampled?</source>
      <translation>¿Cuál se muestreó?</translation>
    </message>
    <message>
      <source>Whole scene</source>
      <translation>Toda la escena</translation>
    </message>
    <message>
      <source>Window</source>
      <translation>Ventana</translation>
    </message>
    <message>
      <source>With the fields code, name and area_ha.</source>
      <translation>Con los campos code, name y area_ha.</translation>
    </message>
    <message>
      <source>With the same bands. Its units, grid and CRS may differ.</source>
      <translation>Con las mismas bandas. Sus unidades, cuadrícula y SRC pueden diferir.</translation>
    </message>
    <message>
      <source>Without an estimate, the map cannot be compared with guessing one class.</source>
      <translation>Sin una estimación, el mapa no se puede comparar con asignar a todo una sola clase.</translation>
    </message>
    <message>
      <source>Without georeferencing, there is no scale and no north.</source>
      <translation>Sin georreferenciación no hay escala ni norte.</translation>
    </message>
    <message>
      <source>Write a corrected copy of the map</source>
      <translation>Escribir una copia corregida del mapa</translation>
    </message>
    <message>
      <source>Writing a report</source>
      <translation>Creación de un informe</translation>
    </message>
    <message>
      <source>Writing class surfaces</source>
      <translation>Escritura de las superficies de las clases</translation>
    </message>
    <message>
      <source>Written with the class map, with a band named after each class. Doubtful pixels then count for less, and objects are found that the map only just missed.</source>
      <translation>Se escriben con el mapa de clases, con una banda que lleva el nombre de cada clase. Los píxeles dudosos cuentan entonces menos, y se encuentran objetos que el mapa omitió por poco.</translation>
    </message>
    <message>
      <source>Your own classes for the map. The first row that fits counts, and * means any other class. What is left is stable, or other change.</source>
      <translation>Sus propias clases para el mapa. Cuenta la primera fila que encaje, y * significa cualquier otra clase. Lo demás queda como stable u other change.</translation>
    </message>
    <message>
      <source>Your own priors: a row for every class, with its name or code and its expected share of the scene. The weights need not sum to 1.</source>
      <translation>Sus propias probabilidades a priori: una fila por clase, con su nombre o código y la proporción de la escena que se espera que ocupe. No hace falta que los pesos sumen 1.</translation>
    </message>
    <message>
      <source>Your own templates</source>
      <translation>Plantillas propias</translation>
    </message>
    <message>
      <source>Zone</source>
      <translation>Zona</translation>
    </message>
    <message>
      <source>Zone name field</source>
      <translation>Campo de nombre de zona</translation>
    </message>
    <message>
      <source>Zones</source>
      <translation>Zonas</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Acercar</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Alejar</translation>
    </message>
    <message>
      <source>a Gaussian with its own covariance for each class</source>
      <translation>una gaussiana con su propia covarianza para cada clase</translation>
    </message>
    <message>
      <source>a sheet of neurons drawn through the pixels, which follows where they are dense</source>
      <translation>una lámina de neuronas tendida entre los píxeles, que sigue las zonas donde son densos</translation>
    </message>
    <message>
      <source>a small neural network that starts from principal components and improves on them</source>
      <translation>una pequeña red neuronal que parte de los componentes principales y los mejora</translation>
    </message>
    <message>
      <source>about {size} MB</source>
      <translation>unos {size} MB</translation>
    </message>
    <message>
      <source>all others {count:,}</source>
      <translation>todos los demás {count:,}</translation>
    </message>
    <message>
      <source>all: one image. year, season or month: a stack with the bands of each period in turn. Seasons start in December, March, June and September.</source>
      <translation>all: una imagen. year, season o month: una pila con las bandas de cada periodo, uno tras otro. Las estaciones empiezan en diciembre, marzo, junio y septiembre.</translation>
    </message>
    <message>
      <source>an entry is missing or wrong: {entry}</source>
      <translation>falta una entrada o es incorrecta: {entry}</translation>
    </message>
    <message>
      <source>another class</source>
      <translation>otra clase</translation>
    </message>
    <message>
      <source>another plugin turned off GDAL's exceptions: run again</source>
      <translation>otro complemento desactivó las excepciones de GDAL: vuelva a ejecutar</translation>
    </message>
    <message>
      <source>any class</source>
      <translation>cualquier clase</translation>
    </message>
    <message>
      <source>area,hectares,zonal,statistics,percent,district</source>
      <translation>área,hectáreas,zonal,estadísticas,porcentaje,distrito</translation>
    </message>
    <message>
      <source>auto: as recorded by “Draw a reference sample”, or else none. stratified: at random within each class of this map. random: at random, or on a grid, over the whole map. none: by hand or as convenient, so no area can be estimated.</source>
      <translation>auto: según lo registrado por «Generar una muestra de referencia» o, si no, none. stratified: al azar dentro de cada clase de este mapa. random: al azar, o en cuadrícula, por todo el mapa. none: a mano o por conveniencia, así que no se puede estimar ningún área.</translation>
    </message>
    <message>
      <source>auto: by name where both sides have class names, else by code, but never by codes that Spectravox made up for names. code: numbers always match the map's codes.</source>
      <translation>auto: por nombre si ambos lados tienen nombres de clase, y si no por código, pero nunca por los códigos que Spectravox asignó a los nombres. code: los números siempre se emparejan con los códigos del mapa.</translation>
    </message>
    <message>
      <source>auto: by wavelength, else by name, else by position.</source>
      <translation>auto: por longitud de onda, si no por nombre, y si no por posición.</translation>
    </message>
    <message>
      <source>auto: by wavelength, else by name, else by position. position: in the order given, whatever their names and wavelengths.</source>
      <translation>auto: por longitud de onda; si no, por nombre; si no, por posición. position: en el orden dado, sean cuales sean sus nombres y longitudes de onda.</translation>
    </message>
    <message>
      <source>autoencoder,PCA,dimension reduction,hyperspectral,anomaly,neural network</source>
      <translation>autocodificador,autoencoder,PCA,ACP,reducción de dimensiones,hiperespectral,anomalía,red neuronal</translation>
    </message>
    <message>
      <source>autoencoder: training steps</source>
      <translation>autoencoder: pasos de entrenamiento</translation>
    </message>
    <message>
      <source>autoencoder: units in a wide layer</source>
      <translation>autoencoder: unidades de una capa ancha</translation>
    </message>
    <message>
      <source>band names</source>
      <translation>los nombres de las bandas</translation>
    </message>
    <message>
      <source>bands: three bands as they are. pca: the scene's principal components. lda: the discriminant axes, which separate the classes best. model: the same, in the features that a saved model sees, with their context. auto: the bands if there are three, else lda with labels, else pca. With auto and model, each pair of classes is measured on the axes that best part it.</source>
      <translation>bands: tres bandas tal cual. pca: las componentes principales de la escena. lda: los ejes discriminantes, que mejor separan las clases. model: lo mismo, en las variables que ve un modelo guardado, con su contexto. auto: las bandas si son tres; si no, lda con etiquetas; si no, pca. Con auto y model, cada par de clases se mide en los ejes que mejor lo separan.</translation>
    </message>
    <message>
      <source>best, 88 MB, 3 s/megapixel</source>
      <translation>mejor, 88 MB, 3 s/megapíxel</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>azul</translation>
    </message>
    <message>
      <source>cannot tell: {count:,}</source>
      <translation>no se distingue: {count:,}</translation>
    </message>
    <message>
      <source>centre line,network,vectorize,skeleton,SONG,street,river</source>
      <translation>línea central,red,vectorizar,esqueleto,SONG,calle,carretera,río</translation>
    </message>
    <message>
      <source>change detection,alteration,unsupervised,normalization,radiometric,coregistration</source>
      <translation>detección de cambios,alteración,no supervisado,normalización,radiométrica,corregistro</translation>
    </message>
    <message>
      <source>change detection,transition,from-to,loss,gain,deforestation</source>
      <translation>detección de cambios,transición,origen-destino,pérdida,ganancia,deforestación</translation>
    </message>
    <message>
      <source>clouds,median,medoid,greenest,mosaic,time series,seasons,dates,gap filling</source>
      <translation>nubes,mediana,medoide,más verde,mosaico,serie temporal,estaciones,fechas,relleno de huecos</translation>
    </message>
    <message>
      <source>clusters of any size and slant, each a Gaussian</source>
      <translation>clústeres de cualquier tamaño e inclinación, cada uno una gaussiana</translation>
    </message>
    <message>
      <source>completeness,correctness,quality,IoU,roads,buildings</source>
      <translation>completitud,corrección,calidad,IoU,vías,edificios</translation>
    </message>
    <message>
      <source>context helps</source>
      <translation>el contexto ayuda</translation>
    </message>
    <message>
      <source>corrections</source>
      <translation>correcciones</translation>
    </message>
    <message>
      <source>counted on the map</source>
      <translation>conteo en el mapa</translation>
    </message>
    <message>
      <source>decode,decompress,inverse PCA,autoencoder,denoise</source>
      <translation>decodificar,descomprimir,ACP inverso,autocodificador,eliminar ruido</translation>
    </message>
    <message>
      <source>each pixel's spectrum, texture and surroundings, weighted by how well they do on held-out ROIs, with nothing to tune</source>
      <translation>el espectro, la textura y el entorno de cada píxel, ponderados por su acierto en ROI reservadas, sin nada que ajustar</translation>
    </message>
    <message>
      <source>equal: no class is favoured. proportional: by the number of labelled pixels. auto: estimated from the scene for the method auto, as the training pixels are for forest, svm and knn, and equal for the others.</source>
      <translation>equal: no se favorece ninguna clase. proportional: según el número de píxeles etiquetados. auto: estimadas a partir de la escena para el método auto, como los píxeles de entrenamiento para forest, svm y knn, e iguales para los demás.</translation>
    </message>
    <message>
      <source>error matrix,confusion,kappa,validation,area estimate,Olofsson</source>
      <translation>matriz de error,confusión,kappa,validación,estimación de áreas,Olofsson</translation>
    </message>
    <message>
      <source>every pixel belongs in part to every cluster, as the confidence shows</source>
      <translation>cada píxel pertenece en parte a cada clúster, como muestra la confianza</translation>
    </message>
    <message>
      <source>example,model,workflow</source>
      <translation>ejemplo,modelo,flujo de trabajo</translation>
    </message>
    <message>
      <source>exit code {code}</source>
      <translation>código de salida {code}</translation>
    </message>
    <message>
      <source>few ROIs</source>
      <translation>pocas ROI</translation>
    </message>
    <message>
      <source>file names</source>
      <translation>los nombres de los archivos</translation>
    </message>
    <message>
      <source>float32 is exact, but may be larger than the image. uint16 loses next to nothing, and uint8 is smallest. Both have a scale and an offset, which QGIS applies.</source>
      <translation>float32 es exacto, pero puede ocupar más que la imagen. uint16 no pierde casi nada, y uint8 es el más pequeño. Ambos llevan una escala y un desplazamiento, que QGIS aplica.</translation>
    </message>
    <message>
      <source>folder names</source>
      <translation>los nombres de las carpetas</translation>
    </message>
    <message>
      <source>footprint,outline,regularize,vectorize,polygonize,SONG</source>
      <translation>huella,contorno,regularizar,vectorizar,poligonizar,SONG</translation>
    </message>
    <message>
      <source>forest: fewest pixels in a leaf</source>
      <translation>forest: mínimo de píxeles por hoja</translation>
    </message>
    <message>
      <source>forest: trees</source>
      <translation>forest: árboles</translation>
    </message>
    <message>
      <source>green</source>
      <translation>verde</translation>
    </message>
    <message>
      <source>installed</source>
      <translation>instalado</translation>
    </message>
    <message>
      <source>it is shorter than its header says</source>
      <translation>es más corto de lo que indica su cabecera</translation>
    </message>
    <message>
      <source>its own class</source>
      <translation>su propia clase</translation>
    </message>
    <message>
      <source>k-means</source>
      <translation>k-medias</translation>
    </message>
    <message>
      <source>knn: neighbours</source>
      <translation>knn: vecinos</translation>
    </message>
    <message>
      <source>layer name</source>
      <translation>nombre de la capa</translation>
    </message>
    <message>
      <source>line: straight. corner: two arms at a right angle. tee: three arms, two of them in line. fork: three evenly spread. cross: four arms. ring: any closed loop.</source>
      <translation>line: recta. corner: dos brazos en ángulo recto. tee: tres brazos, dos de ellos alineados. fork: tres repartidos por igual. cross: cuatro brazos. ring: cualquier lazo cerrado.</translation>
    </message>
    <message>
      <source>look alike</source>
      <translation>se parecen</translation>
    </message>
    <message>
      <source>majority,mode,filter,speckle,generalise</source>
      <translation>mayoría,moda,filtro,moteado,generalizar</translation>
    </message>
    <message>
      <source>masked or unmapped</source>
      <translation>enmascarado o sin cartografiar</translation>
    </message>
    <message>
      <source>maximum likelihood on the mean and spread of similar neighbours, which keeps edges</source>
      <translation>máxima verosimilitud sobre la media y la dispersión de los vecinos similares, lo que conserva los bordes</translation>
    </message>
    <message>
      <source>median: of each band. medoid: the date that is nearest to the others, so that spectra are real. greenest: the date with the highest NDVI.</source>
      <translation>median: la mediana de cada banda. medoid: la fecha más cercana a las demás, para que los espectros sean reales. greenest: la fecha con el NDVI más alto.</translation>
    </message>
    <message>
      <source>merge,rename,recode,reclassify,correct,burn,fix</source>
      <translation>fusionar,renombrar,recodificar,reclasificar,corregir,grabar,arreglar</translation>
    </message>
    <message>
      <source>metadata</source>
      <translation>los metadatos</translation>
    </message>
    <message>
      <source>mislabelled,label noise,outlier,check,training,ROI</source>
      <translation>mal etiquetado,ruido de etiquetas,atípico,revisar,entrenamiento,ROI</translation>
    </message>
    <message>
      <source>name</source>
      <translation>nombre</translation>
    </message>
    <message>
      <source>near infrared</source>
      <translation>infrarrojo cercano</translation>
    </message>
    <message>
      <source>needs 2 ROIs</source>
      <translation>necesita 2 ROI</translation>
    </message>
    <message>
      <source>needs an index</source>
      <translation>necesita un índice</translation>
    </message>
    <message>
      <source>netCDF files (*.nc)</source>
      <translation>Archivos netCDF (*.nc)</translation>
    </message>
    <message>
      <source>not reached: {count:,}</source>
      <translation>pendientes: {count:,}</translation>
    </message>
    <message>
      <source>only a part of it was saved</source>
      <translation>solo se guardó una parte</translation>
    </message>
    <message>
      <source>other</source>
      <translation>otras</translation>
    </message>
    <message>
      <source>other pixels</source>
      <translation>otros píxeles</translation>
    </message>
    <message>
      <source>pair: one for each class before and after. after: stable land, and one for each class that land became, which are few enough to sample.</source>
      <translation>pair: una por cada clase anterior y posterior. after: el terreno estable, y una por cada clase en que se convirtió el terreno, que son lo bastante pocas para muestrearlas.</translation>
    </message>
    <message>
      <source>pip,dependencies,Python,server</source>
      <translation>pip,dependencias,Python,servidor</translation>
    </message>
    <message>
      <source>polygonize,vectorize,raster to vector,patches,simplify,deliver</source>
      <translation>poligonizar,vectorizar,ráster a vectorial,manchas,simplificar,entregar</translation>
    </message>
    <message>
      <source>position</source>
      <translation>posición</translation>
    </message>
    <message>
      <source>predict,classify,land cover,svx,batch</source>
      <translation>predecir,clasificar,cobertura del suelo,svx,lotes</translation>
    </message>
    <message>
      <source>quick, 47 MB, 1 s/megapixel</source>
      <translation>ágil, 47 MB, 1 s/megapíxel</translation>
    </message>
    <message>
      <source>red</source>
      <translation>rojo</translation>
    </message>
    <message>
      <source>red edge</source>
      <translation>borde rojo</translation>
    </message>
    <message>
      <source>right: {count:,}</source>
      <translation>correctos: {count:,}</translation>
    </message>
    <message>
      <source>rois: cross-validation that holds out whole ROIs, or patches or blocks of a training raster. pixels: 200 random pixels of each class train and 200 others test, which is optimistic, because neighbouring pixels are near copies of each other.</source>
      <translation>rois: validación cruzada que reserva ROI enteras, o parches o bloques de un ráster de entrenamiento. pixels: 200 píxeles aleatorios de cada clase sirven para entrenar y otros 200 para probar, lo que es optimista, porque los píxeles vecinos son casi copias unos de otros.</translation>
    </message>
    <message>
      <source>sample</source>
      <translation>muestra</translation>
    </message>
    <message>
      <source>separability,Jeffries-Matusita,divergence,confusion,ROI</source>
      <translation>separabilidad,Jeffries-Matusita,divergencia,confusión,ROI</translation>
    </message>
    <message>
      <source>shortwave infrared 1</source>
      <translation>infrarrojo de onda corta 1</translation>
    </message>
    <message>
      <source>shortwave infrared 2</source>
      <translation>infrarrojo de onda corta 2</translation>
    </message>
    <message>
      <source>smooth borders with the widest margin, which suit many bands and few pixels</source>
      <translation>fronteras suaves con el margen más amplio, adecuadas para muchas bandas y pocos píxeles</translation>
    </message>
    <message>
      <source>spatial blocks</source>
      <translation>bloques espaciales</translation>
    </message>
    <message>
      <source>starts from the given number of clusters, then splits and merges them</source>
      <translation>parte del número de clústeres indicado, y luego los divide y los fusiona</translation>
    </message>
    <message>
      <source>strata whose points were removed</source>
      <translation>estratos cuyos puntos se eliminaron</translation>
    </message>
    <message>
      <source>stratified,random,points,validation,ground truth,Olofsson</source>
      <translation>estratificado,aleatorio,puntos,validación,verdad terreno,Olofsson</translation>
    </message>
    <message>
      <source>supervised,fit,signature,classifier,ROI</source>
      <translation>supervisada,ajustar,firma,clasificador,ROI</translation>
    </message>
    <message>
      <source>supervised,land cover,maximum likelihood,random forest,SVM,ROI</source>
      <translation>supervisada,cobertura del suelo,máxima verosimilitud,bosque aleatorio,random forest,SVM,ROI</translation>
    </message>
    <message>
      <source>svm: cost C</source>
      <translation>svm: costo C</translation>
    </message>
    <message>
      <source>svm: gamma</source>
      <translation>svm: gamma</translation>
    </message>
    <message>
      <source>template,junction,fiducial mark,neuron graph,SONG</source>
      <translation>plantilla,cruce,marca fiducial,grafo de neuronas,SONG</translation>
    </message>
    <message>
      <source>texture,run length,kurtosis,GLRLM,uniformity</source>
      <translation>textura,longitud de racha,curtosis,GLRLM,uniformidad</translation>
    </message>
    <message>
      <source>the best linear compression; it needs no torch</source>
      <translation>la mejor compresión lineal; no necesita torch</translation>
    </message>
    <message>
      <source>the field “label” cannot hold “{name}”</source>
      <translation>el campo «label» no admite «{name}»</translation>
    </message>
    <message>
      <source>the file cannot be written</source>
      <translation>no se puede escribir en el archivo</translation>
    </message>
    <message>
      <source>the given number of compact clusters</source>
      <translation>el número indicado de clústeres compactos</translation>
    </message>
    <message>
      <source>the nearest class mean</source>
      <translation>la media de clase más cercana</translation>
    </message>
    <message>
      <source>the nearest class mean to a weighted median of one band; a baseline for wps</source>
      <translation>la media de clase más cercana a una mediana ponderada de una banda; una base de comparación para wps</translation>
    </message>
    <message>
      <source>the nearest class mean, allowing for one covariance that all classes share</source>
      <translation>la media de clase más cercana, teniendo en cuenta una covarianza común a todas las clases</translation>
    </message>
    <message>
      <source>the picture was not saved</source>
      <translation>la imagen no se guardó</translation>
    </message>
    <message>
      <source>the point has changed in its file</source>
      <translation>el punto ha cambiado en su archivo</translation>
    </message>
    <message>
      <source>the smallest angle to a class mean, which ignores brightness and shading</source>
      <translation>el menor ángulo con una media de clase, lo que ignora el brillo y el sombreado</translation>
    </message>
    <message>
      <source>the vote of many decision trees, for classes of any shape</source>
      <translation>el voto de muchos árboles de decisión, para clases de cualquier forma</translation>
    </message>
    <message>
      <source>the vote of the most similar training pixels</source>
      <translation>el voto de los píxeles de entrenamiento más similares</translation>
    </message>
    <message>
      <source>their dates</source>
      <translation>sus fechas</translation>
    </message>
    <message>
      <source>their names</source>
      <translation>sus nombres</translation>
    </message>
    <message>
      <source>their order</source>
      <translation>su orden</translation>
    </message>
    <message>
      <source>torch is training on: {device}.</source>
      <translation>torch está entrenando en: {device}.</translation>
    </message>
    <message>
      <source>training</source>
      <translation>entrenamiento</translation>
    </message>
    <message>
      <source>training pixels</source>
      <translation>píxeles de entrenamiento</translation>
    </message>
    <message>
      <source>two kinds</source>
      <translation>dos tipos</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>sin definir</translation>
    </message>
    <message>
      <source>unmapped</source>
      <translation>sin cartografiar</translation>
    </message>
    <message>
      <source>unsupervised,k-means,ISODATA,Kohonen,fuzzy,mixture</source>
      <translation>no supervisada,k-medias,k-means,ISODATA,Kohonen,difuso,mezcla</translation>
    </message>
    <message>
      <source>unsupervised,reclassify,recode,name,table</source>
      <translation>no supervisada,reclasificar,recodificar,nombre,tabla</translation>
    </message>
    <message>
      <source>wavelength</source>
      <translation>longitud de onda</translation>
    </message>
    <message>
      <source>whole ROIs</source>
      <translation>ROI enteras</translation>
    </message>
    <message>
      <source>whole patches of labels</source>
      <translation>manchas enteras de etiquetas</translation>
    </message>
    <message>
      <source>wos: tolerance</source>
      <translation>wos: tolerancia</translation>
    </message>
    <message>
      <source>wrong ROI</source>
      <translation>ROI errónea</translation>
    </message>
    <message>
      <source>wrong: {count:,}</source>
      <translation>erróneos: {count:,}</translation>
    </message>
    <message>
      <source>{area} ha</source>
      <translation>{area} ha</translation>
    </message>
    <message>
      <source>{before} and {after} have too few valid pixels in common: check the nodata value, the area and the mask.</source>
      <translation>{before} y {after} tienen muy pocos píxeles válidos en común: compruebe el valor sin datos, el área y la máscara.</translation>
    </message>
    <message>
      <source>{classes} classes with a minimum of {minimum} need {needed} points: ask for more points, or lower the minimum.</source>
      <translation>{classes} clases con un mínimo de {minimum} necesitan {needed} puntos: pida más puntos o reduzca el mínimo.</translation>
    </message>
    <message>
      <source>{cluster} is {name}: {share:.0%} of its {count} labelled pixels.</source>
      <translation>{cluster} es {name}: el {share:.0%} de sus {count} píxeles etiquetados.</translation>
    </message>
    <message>
      <source>{count:,} points were drawn at random within {classes} classes.</source>
      <translation>Se generaron {count} puntos al azar dentro de {classes} clases.</translation>
    </message>
    <message>
      <source>{count} of the bands are shown.</source>
      <translation>Se muestran {count} de las bandas.</translation>
    </message>
    <message>
      <source>{count} pixels</source>
      <translation>{count} píxeles</translation>
    </message>
    <message>
      <source>{file} has a raster named {name}: give the layer another name.</source>
      <translation>{file} tiene un ráster llamado {name}: dé otro nombre a la capa.</translation>
    </message>
    <message>
      <source>{first} and {second} are both masks of {date}: keep one.</source>
      <translation>{first} y {second} son ambas máscaras de {date}: conserve una.</translation>
    </message>
    <message>
      <source>{first} and {second} have only numbers in common, and Spectravox made up these: {classes}. Use class names in both. If the numbers do mean the same, set “Match classes” (MATCH_CLASSES) to code.</source>
      <translation>{first} y {second} solo tienen números en común, y Spectravox asignó estos: {classes}. Use nombres de clase en ambos. Si los números sí significan lo mismo, ponga «Emparejar las clases» (MATCH_CLASSES) en code.</translation>
    </message>
    <message>
      <source>{first} has the classes {classes}, and {second} has {others}. None match: use the same names, or the same codes.</source>
      <translation>{first} tiene las clases {classes}, y {second} tiene {others}. Ninguna coincide: use los mismos nombres o los mismos códigos.</translation>
    </message>
    <message>
      <source>{first} to {second}</source>
      <translation>de {first} a {second}</translation>
    </message>
    <message>
      <source>{folder} cannot be written: check its permissions and the free disk space.</source>
      <translation>No se puede escribir en {folder}: revise sus permisos y el espacio libre en disco.</translation>
    </message>
    <message>
      <source>{given} is not the pretrained model that this one was trained with, {name}.</source>
      <translation>{given} no es el modelo preentrenado con el que se entrenó este, {name}.</translation>
    </message>
    <message>
      <source>{high} has values around {large:.4g}, and {low} around {small:.4g}: bring all the images to one scale, such as reflectance.</source>
      <translation>{high} tiene valores en torno a {large:.4g}, y {low} en torno a {small:.4g}: lleve todas las imágenes a una misma escala, como la reflectancia.</translation>
    </message>
    <message>
      <source>{index} is computed from {pairs}.</source>
      <translation>{index} se calcula con {pairs}.</translation>
    </message>
    <message>
      <source>{index} needs reflectance from 0 to 1, but {band} is about {value:.4g}: open the scene with “Open a satellite product”, or give its bands a scale.</source>
      <translation>{index} necesita reflectancia de 0 a 1, pero {band} ronda {value:.4g}: abra la escena con «Abrir un producto satelital», o asigne una escala a sus bandas.</translation>
    </message>
    <message>
      <source>{index} needs {bands}, but sensors differ in what they call {codes}, and that of {name} is unknown: give the band numbers under “Bands for indices” (INDEX_BANDS), as {form}.</source>
      <translation>{index} necesita {bands}, pero {codes} no es lo mismo en todos los sensores, y se desconoce el de {name}: indique los números de banda en «Bandas para los índices» (INDEX_BANDS), como {form}.</translation>
    </message>
    <message>
      <source>{index} needs {bands}, of which one is nodata everywhere or marked as bad: give another under “Bands for indices” (INDEX_BANDS), or leave the index out.</source>
      <translation>{index} necesita {bands}, y una de ellas no tiene datos en ninguna parte o está marcada como defectuosa: indique otra en «Bandas para los índices» (INDEX_BANDS), u omita el índice.</translation>
    </message>
    <message>
      <source>{index} needs {bands}, which no wavelength or band name of {name} shows: stack what is missing, or give the band numbers under “Bands for indices” (INDEX_BANDS), as {form}.</source>
      <translation>{index} necesita {bands}, que ninguna longitud de onda ni nombre de banda de {name} identifica: apile lo que falta, o indique los números de banda en «Bandas para los índices» (INDEX_BANDS), como {form}.</translation>
    </message>
    <message>
      <source>{index} tells {subject} from {other} better than the bands in use: add it.</source>
      <translation>{index} distingue {subject} de {other} mejor que las bandas en uso: añádalo.</translation>
    </message>
    <message>
      <source>{layer} has no field “{field}”: choose one of {fields}.</source>
      <translation>{layer} no tiene el campo «{field}»: elija uno de {fields}.</translation>
    </message>
    <message>
      <source>{layer} has no fields: add one for the class.</source>
      <translation>{layer} no tiene campos: añada uno para la clase.</translation>
    </message>
    <message>
      <source>{layer} has no geometry: give it one column named lon and one named lat.</source>
      <translation>{layer} no tiene geometría: dele una columna llamada lon y otra llamada lat.</translation>
    </message>
    <message>
      <source>{layer}, selected features only</source>
      <translation>{layer}, solo objetos espaciales seleccionados</translation>
    </message>
    <message>
      <source>{layer}: class field</source>
      <translation>{layer}: campo de clase</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} a {high}</translation>
    </message>
    <message>
      <source>{map} is a binary mask, and no band of {name} ({bands}) clearly agrees with it: choose the class map that was written with them, and its class under Values.</source>
      <translation>{map} es una máscara binaria y ninguna banda de {name} ({bands}) concuerda claramente con ella: elija el mapa de clases que se escribió con ellas y su clase en «Valores».</translation>
    </message>
    <message>
      <source>{method} borders, from these three axes only. A map uses all bands.</source>
      <translation>Fronteras de {method}, solo con estos tres ejes. Un mapa usa todas las bandas.</translation>
    </message>
    <message>
      <source>{method} cannot hold {classes} classes of {bands} bands: choose fewer bands, or another method.</source>
      <translation>El método {method} no admite {classes} clases de {bands} bandas: elija menos bandas u otro método.</translation>
    </message>
    <message>
      <source>{method} found {classes} clusters in {pixels:,} sampled pixels of {bands} bands.</source>
      <translation>El método {method} encontró {classes} clústeres en {pixels} píxeles muestreados de {bands} bandas.</translation>
    </message>
    <message>
      <source>{method}, restored</source>
      <translation>{method}, reconstrucción</translation>
    </message>
    <message>
      <source>{method}: {bands} bands in {count} components. On {pixels:,} pixels that were kept out of training, the bands come back with a root mean square error of {rmse:.4g}, and a mean correlation of {correlation:.4f}.</source>
      <translation>{method}: {bands} bandas en {count} componentes. En {pixels} píxeles reservados fuera del entrenamiento, las bandas se recuperan con una raíz del error cuadrático medio de {rmse:.4g} y una correlación media de {correlation:.4f}.</translation>
    </message>
    <message>
      <source>{name} and files like it are no bands, and were left out. To mask clouds with them, give them as masks.</source>
      <translation>{name} y los archivos semejantes no son bandas y se omitieron. Para enmascarar nubes con ellos, indíquelos como máscaras.</translation>
    </message>
    <message>
      <source>{name} cannot be edited in this way: save it as a GeoPackage, and use that.</source>
      <translation>{name} no se puede editar de este modo: guarde la capa como GeoPackage y use esa copia.</translation>
    </message>
    <message>
      <source>{name} cannot be read: check that the file is complete and undamaged ({detail}).</source>
      <translation>No se puede leer {name}: compruebe que el archivo está completo y sin daños ({detail}).</translation>
    </message>
    <message>
      <source>{name} cannot be replaced, since it is open or protected: remove its layer from the project and close any other program that has it, or choose another name.</source>
      <translation>{name} no se puede reemplazar porque está abierto o protegido: quite su capa del proyecto y cierre cualquier otro programa que lo tenga, o elija otro nombre.</translation>
    </message>
    <message>
      <source>{name} cannot be written: check the free disk space and the folder's permissions, and close any program that has the file open ({detail}).</source>
      <translation>No se puede escribir {name}: revise el espacio libre en disco y los permisos de la carpeta, y cierre cualquier programa que tenga abierto el archivo ({detail}).</translation>
    </message>
    <message>
      <source>{name} changed while it was being read: run again once it is complete.</source>
      <translation>{name} cambió mientras se leía: vuelva a ejecutar cuando esté completo.</translation>
    </message>
    <message>
      <source>{name} could not be fetched from the Hugging Face Hub: check the name, the connection and the proxy, or give a folder with its files.</source>
      <translation>No se pudo obtener {name} de Hugging Face Hub: compruebe el nombre, la conexión y el proxy, o indique una carpeta con sus archivos.</translation>
    </message>
    <message>
      <source>{name} declares no nodata, so {code} counts as a class. If it is fill, give it as the nodata value.</source>
      <translation>{name} no declara un valor sin datos, así que {code} cuenta como clase. Si es relleno, indíquelo como valor sin datos.</translation>
    </message>
    <message>
      <source>{name} does not declare {code} as nodata, but it is taken for that. If it is a class, give it a name, or declare another nodata value.</source>
      <translation>{name} no declara {code} como sin datos, pero se toma como tal. Si es una clase, dele un nombre o declare otro valor sin datos.</translation>
    </message>
    <message>
      <source>{name} does not overlap the input: check its CRS, or choose a raster of the same place.</source>
      <translation>{name} no se solapa con la entrada: revise su SRC o elija un ráster del mismo lugar.</translation>
    </message>
    <message>
      <source>{name} hardly agrees with {map}: check that they are of the same scene, classification and position.</source>
      <translation>{name} apenas concuerda con {map}: compruebe que son de la misma escena, clasificación y posición.</translation>
    </message>
    <message>
      <source>{name} has another size than the input, and one of them is not georeferenced: georeference both, or give them the same size.</source>
      <translation>{name} tiene un tamaño distinto al de la entrada, y uno de los dos no está georreferenciado: georreferencie ambos o deles el mismo tamaño.</translation>
    </message>
    <message>
      <source>{name} has no CRS, and its pixel size looks like degrees: set its CRS.</source>
      <translation>{name} no tiene SRC, y su tamaño de píxel parece estar en grados: asigne su SRC.</translation>
    </message>
    <message>
      <source>{name} has no CRS, so it has no square metres: set one.</source>
      <translation>{name} no tiene SRC, así que no tiene metros cuadrados: asígnele uno.</translation>
    </message>
    <message>
      <source>{name} has no CRS, so it is taken to have the input's.</source>
      <translation>{name} no tiene SRC, así que se supone que tiene el de la entrada.</translation>
    </message>
    <message>
      <source>{name} has no CRS, so its hectares are undefined: set one to get them.</source>
      <translation>{name} no tiene SRC, así que sus hectáreas no están definidas: asígnele uno para obtenerlas.</translation>
    </message>
    <message>
      <source>{name} has no CRS, so its own units are taken for metres.</source>
      <translation>{name} no tiene SRC, así que sus unidades se toman como metros.</translation>
    </message>
    <message>
      <source>{name} has no band named “{wanted}”, only {bands}: choose the probabilities that were written with this class map.</source>
      <translation>{name} no tiene ninguna banda llamada «{wanted}», solo {bands}: elija las probabilidades que se escribieron con este mapa de clases.</translation>
    </message>
    <message>
      <source>{name} has no config.json of a DINOv2 or a ResNet: choose one of those models.</source>
      <translation>{name} no tiene un config.json de DINOv2 ni de ResNet: elija uno de esos modelos.</translation>
    </message>
    <message>
      <source>{name} has no dark pixels, so its values may hold an offset of {offset:.0f} that it does not declare. Its indices are then too near 0: open the scene with “Open a satellite product”, or give its bands a scale and an offset.</source>
      <translation>{name} no tiene píxeles oscuros, así que sus valores pueden incluir un desplazamiento de {offset:.0f} que no declara. En ese caso sus índices quedan demasiado cerca de 0: abra la escena con «Abrir un producto satelital», o asigne una escala y un desplazamiento a sus bandas.</translation>
    </message>
    <message>
      <source>{name} has no data band {number}: choose from 1 to {count}.</source>
      <translation>{name} no tiene la banda de datos {number}: elija de 1 a {count}.</translation>
    </message>
    <message>
      <source>{name} has no date, or only a year, which this period needs: put one in its name or its band's, as in 2020-04-03.</source>
      <translation>{name} no tiene fecha, o solo un año, y este periodo la necesita: ponga una en su nombre o en el de su banda, como 2020-04-03.</translation>
    </message>
    <message>
      <source>{name} has no mask of its date, {date}: add one, or leave that image out.</source>
      <translation>{name} no tiene máscara de su fecha, {date}: añada una u omita esa imagen.</translation>
    </message>
    <message>
      <source>{name} has no model.safetensors, and other kinds of weights could run code.</source>
      <translation>{name} no tiene model.safetensors, y otros tipos de pesos podrían ejecutar código.</translation>
    </message>
    <message>
      <source>{name} has no pixel that is valid in all bands: check the nodata value.</source>
      <translation>{name} no tiene ningún píxel válido en todas las bandas: revise el valor sin datos.</translation>
    </message>
    <message>
      <source>{name} has no pixel with a class: check its nodata value.</source>
      <translation>{name} no tiene ningún píxel con clase: revise su valor sin datos.</translation>
    </message>
    <message>
      <source>{name} has no place in the CRS of {first}: check both CRSs.</source>
      <translation>{name} no tiene lugar en el SRC de {first}: revise ambos SRC.</translation>
    </message>
    <message>
      <source>{name} has no valid labelled pixel, and is not used.</source>
      <translation>{name} no tiene ningún píxel etiquetado válido y no se usa.</translation>
    </message>
    <message>
      <source>{name} has no valid pixel inside the area and the mask: check both, and the nodata value.</source>
      <translation>{name} no tiene ningún píxel válido dentro del área y la máscara: revise ambas y el valor sin datos.</translation>
    </message>
    <message>
      <source>{name} has no valid pixel, so its map is empty.</source>
      <translation>{name} no tiene ningún píxel válido, así que su mapa está vacío.</translation>
    </message>
    <message>
      <source>{name} has several layers or folders ({layers}): choose one, as in “{name}|layername={first}”, or merge them.</source>
      <translation>{name} tiene varias capas o carpetas ({layers}): elija una, como en «{name}|layername={first}», o únalas.</translation>
    </message>
    <message>
      <source>{name} has the reflectance of {bands}.</source>
      <translation>{name} tiene la reflectancia de {bands}.</translation>
    </message>
    <message>
      <source>{name} has the same values everywhere, so it holds nothing but nodata.</source>
      <translation>{name} tiene los mismos valores en todas partes, así que no contiene datos.</translation>
    </message>
    <message>
      <source>{name} has unsaved edits: save them, or choose another output.</source>
      <translation>{name} tiene cambios sin guardar: guárdelos o elija otra salida.</translation>
    </message>
    <message>
      <source>{name} has values outside 0 to 1, so it does not hold probabilities.</source>
      <translation>{name} tiene valores fuera del intervalo de 0 a 1, así que no contiene probabilidades.</translation>
    </message>
    <message>
      <source>{name} has {bands} bands, but the model has {count} components: choose the file that it encoded.</source>
      <translation>{name} tiene {bands} bandas, pero el modelo tiene {count} componentes: elija el archivo que este codificó.</translation>
    </message>
    <message>
      <source>{name} has {count} bands ({bands}), so it is an image and not a class map: classify it first, with “Classify an image” or “Cluster an image”, and choose the map, which has one band of class codes.</source>
      <translation>{name} tiene {count} bandas ({bands}), así que es una imagen y no un mapa de clases: clasifíquela primero, con «Clasificar una imagen» o «Agrupar una imagen», y elija el mapa, que tiene una banda de códigos de clase.</translation>
    </message>
    <message>
      <source>{name} has {count} bands ({bands}): choose a raster with one band of class codes, or a layer whose paletted style shows the one that you mean. For a mosaic, turn off “Place each input file into a separate band”.</source>
      <translation>{name} tiene {count} bandas ({bands}): elija un ráster con una banda de códigos de clase, o una capa cuyo estilo de paleta muestre la que quiere usar. Para un mosaico, desactive «Colocar cada archivo de entrada en una banda separada».</translation>
    </message>
    <message>
      <source>{name} has {count} labelled pixels.</source>
      <translation>{name} tiene {count} píxeles etiquetados.</translation>
    </message>
    <message>
      <source>{name} has {count} templates: draw from 1 to {limit}, as lines.</source>
      <translation>{name} tiene {count} plantillas: dibuje de 1 a {limit}, como líneas.</translation>
    </message>
    <message>
      <source>{name} held a layer of that name, which is kept as {copy}.</source>
      <translation>{name} tenía una capa con ese nombre, que se conserva como {copy}.</translation>
    </message>
    <message>
      <source>{name} held labelled points, which are kept as {copy}.</source>
      <translation>{name} contenía puntos etiquetados, que se conservan como {copy}.</translation>
    </message>
    <message>
      <source>{name} holds complex numbers: convert it to amplitude first.</source>
      <translation>{name} contiene números complejos: conviértalo primero a amplitud.</translation>
    </message>
    <message>
      <source>{name} holds measurements, not classes: if it is an image, classify it first, with “Classify an image” or “Cluster an image”, and choose the map. A class map has whole numbers, and no more than {limit} different ones.</source>
      <translation>{name} contiene mediciones, no clases: si es una imagen, clasifíquela primero, con «Clasificar una imagen» o «Agrupar una imagen», y elija el mapa. Un mapa de clases tiene números enteros, y no más de {limit} distintos.</translation>
    </message>
    <message>
      <source>{name} holds measurements: give the range to select under Values, such as 0.5-1. If it is an image, classify it first.</source>
      <translation>{name} contiene mediciones: indique en Valores el rango que desea seleccionar, como 0.5-1. Si es una imagen, clasifíquela primero.</translation>
    </message>
    <message>
      <source>{name} holds more than {limit:,} files: choose the folder of the dates.</source>
      <translation>{name} contiene más de {limit:,} archivos: elija la carpeta de las fechas.</translation>
    </message>
    <message>
      <source>{name} holds several layers ({layers}), which would be lost: choose another name.</source>
      <translation>{name} contiene varias capas ({layers}), que se perderían: elija otro nombre.</translation>
    </message>
    <message>
      <source>{name} holds several rasters ({parts}): add one as a layer, and choose that.</source>
      <translation>{name} contiene varios rásteres ({parts}): añada uno como capa y elíjalo.</translation>
    </message>
    <message>
      <source>{name} holds {count} products: choose the metadata file or the folder of one.</source>
      <translation>{name} contiene {count} productos: elija el archivo de metadatos o la carpeta de uno de ellos.</translation>
    </message>
    <message>
      <source>{name} is a class map, whose codes have no median: give the images.</source>
      <translation>{name} es un mapa de clases, cuyos códigos no tienen mediana: indique las imágenes.</translation>
    </message>
    <message>
      <source>{name} is a class map: choose an image, or use “Compare two dates”.</source>
      <translation>{name} es un mapa de clases: elija una imagen, o use «Comparar dos fechas».</translation>
    </message>
    <message>
      <source>{name} is a class map: choose the image that it was made from.</source>
      <translation>{name} es un mapa de clases: elija la imagen a partir de la que se creó.</translation>
    </message>
    <message>
      <source>{name} is a download, whose own clouds are masked: it is no mask itself.</source>
      <translation>{name} es una descarga, cuyas nubes ya se enmascaran: no es una máscara.</translation>
    </message>
    <message>
      <source>{name} is a web map or a virtual layer, not a raster file: export the area that you need to a GeoTIFF, and choose that.</source>
      <translation>{name} es un mapa web o una capa virtual, no un archivo ráster: exporte el área que necesite a un GeoTIFF y elíjalo.</translation>
    </message>
    <message>
      <source>{name} is in a format that Spectravox does not write: use {endings}.</source>
      <translation>{name} está en un formato que Spectravox no escribe: use {endings}.</translation>
    </message>
    <message>
      <source>{name} is incomplete: download it again.</source>
      <translation>{name} está incompleto: vuelva a descargarlo.</translation>
    </message>
    <message>
      <source>{name} is neither a folder nor a model on the Hugging Face Hub: check its spelling, as in facebook/dinov2-small.</source>
      <translation>{name} no es una carpeta ni un modelo de Hugging Face Hub: compruebe cómo se escribe, como en facebook/dinov2-small.</translation>
    </message>
    <message>
      <source>{name} is no Sentinel-2 or Landsat product, or is incomplete: choose the archive, the folder, or its file MTD_MSIL1C.xml, MTD_MSIL2A.xml or …_MTL.txt.</source>
      <translation>{name} no es un producto Sentinel-2 ni Landsat, o está incompleto: elija el archivo comprimido, la carpeta, o su archivo MTD_MSIL1C.xml, MTD_MSIL2A.xml o …_MTL.txt.</translation>
    </message>
    <message>
      <source>{name} is no map of changed land: choose one from “Detect change in two images”, with 1 for Unchanged and 2 for Changed.</source>
      <translation>{name} no es un mapa de terreno cambiado: elija uno de «Detectar cambios en dos imágenes», con 1 para Unchanged y 2 para Changed.</translation>
    </message>
    <message>
      <source>{name} is not a Spectravox model, or is damaged: choose a .svx file saved by Spectravox, or train again.</source>
      <translation>{name} no es un modelo de Spectravox, o está dañado: elija un archivo .svx guardado por Spectravox o vuelva a entrenar.</translation>
    </message>
    <message>
      <source>{name} is not a binary mask. Under Values, choose from its classes: {classes}.</source>
      <translation>{name} no es una máscara binaria. En Valores, elija entre sus clases: {classes}.</translation>
    </message>
    <message>
      <source>{name} is not a file of one band: leave it out.</source>
      <translation>{name} no es un archivo de una sola banda: déjelo fuera.</translation>
    </message>
    <message>
      <source>{name} is not georeferenced, so it has no pixel size: set the resolution to 0.</source>
      <translation>{name} no está georreferenciado, así que no tiene tamaño de píxel: ponga la resolución en 0.</translation>
    </message>
    <message>
      <source>{name} is not of a Landsat 4 to 9 Collection 2 product with reflective bands: download the scene again from that collection.</source>
      <translation>{name} no es de un producto Landsat 4 a 9 de la Colección 2 con bandas reflectivas: vuelva a descargar la escena de esa colección.</translation>
    </message>
    <message>
      <source>{name} is only a picture of the components: choose the components themselves.</source>
      <translation>{name} es solo una imagen en color de los componentes: elija los componentes mismos.</translation>
    </message>
    <message>
      <source>{name} is unavailable: repair its data source.</source>
      <translation>{name} no está disponible: repare su fuente de datos.</translation>
    </message>
    <message>
      <source>{name} lacks these bands, so they are left out of all dates: {bands}.</source>
      <translation>A {name} le faltan estas bandas, así que se omiten en todas las fechas: {bands}.</translation>
    </message>
    <message>
      <source>{name} lies far from {first}: check its CRS, or leave it out.</source>
      <translation>{name} está lejos de {first}: revise su SRC u omítalo.</translation>
    </message>
    <message>
      <source>{name} makes class maps: choose a model that was saved by “Compress bands”.</source>
      <translation>{name} genera mapas de clases: elija un modelo guardado por «Comprimir bandas».</translation>
    </message>
    <message>
      <source>{name} must end in {ending}: no other format is written.</source>
      <translation>{name} debe terminar en {ending}: no se escribe ningún otro formato.</translation>
    </message>
    <message>
      <source>{name} runs on: {device}. New tiles: {count}.</source>
      <translation>{name} se ejecuta en: {device}. Teselas nuevas: {count}.</translation>
    </message>
    <message>
      <source>{name} was encoded with another model: choose the one that was saved with it.</source>
      <translation>{name} se codificó con otro modelo: elija el que se guardó con él.</translation>
    </message>
    <message>
      <source>{name} was made by a newer Spectravox: update the plugin to use it.</source>
      <translation>{name} se creó con un Spectravox más reciente: actualice el complemento para usarlo.</translation>
    </message>
    <message>
      <source>{needed} = band {number} ({offered})</source>
      <translation>{needed} = banda {number} ({offered})</translation>
    </message>
    <message>
      <source>{old} becomes nodata.</source>
      <translation>{old} pasa a ser sin datos.</translation>
    </message>
    <message>
      <source>{old} is renamed {new}.</source>
      <translation>{old} pasa a llamarse {new}.</translation>
    </message>
    <message>
      <source>{old} is renumbered {new}.</source>
      <translation>{old} se renumera como {new}.</translation>
    </message>
    <message>
      <source>{option} would change the values: use DEFLATE, LZW or ZSTD.</source>
      <translation>{option} cambiaría los valores: use DEFLATE, LZW o ZSTD.</translation>
    </message>
    <message>
      <source>{origin} has both {first} and {second}, which are the same number: write them alike if they are one class, or else give them different codes.</source>
      <translation>{origin} tiene tanto {first} como {second}, que son el mismo número: escríbalos igual si son una sola clase, o deles códigos distintos.</translation>
    </message>
    <message>
      <source>{origin} has class codes beyond {limit}: use smaller codes, or names.</source>
      <translation>{origin} tiene códigos de clase que superan {limit}: use códigos menores, o nombres.</translation>
    </message>
    <message>
      <source>{origin} has more than {limit} different values, so they are not classes: choose class names or whole-number codes.</source>
      <translation>{origin} tiene más de {limit} valores distintos, así que no son clases: elija nombres de clase o códigos enteros.</translation>
    </message>
    <message>
      <source>{origin} holds measurements such as {value:g}, not classes: choose class names or whole-number codes.</source>
      <translation>{origin} contiene mediciones como {value:g}, no clases: elija nombres de clase o códigos enteros.</translation>
    </message>
    <message>
      <source>{percent}% selected</source>
      <translation>{percent}% seleccionado</translation>
    </message>
    <message>
      <source>{purpose} needs Python packages that are missing: install {packages} with Raster &gt; Spectravox &gt; Manage packages, or with “{command}”.</source>
      <translation>{purpose}: faltan paquetes de Python. Instale {packages} con Ráster &gt; Spectravox &gt; Administrar paquetes, o con «{command}».</translation>
    </message>
    <message>
      <source>{purpose} needs Python packages that are missing: run “{command}”.</source>
      <translation>{purpose}: faltan paquetes de Python. Ejecute «{command}».</translation>
    </message>
    <message>
      <source>{second} has classes that {first} lacks. Check their spelling, or whether they are nodata: {classes}.</source>
      <translation>{second} tiene clases que faltan en {first}. Revise cómo están escritas, o si son valores sin datos: {classes}.</translation>
    </message>
    <message>
      <source>{share} of the image is unlike the scenes that the model was trained on, and is likely mapped wrongly: add ROIs there.</source>
      <translation>El {share} de la imagen no se parece a las escenas con las que se entrenó el modelo, y es probable que se clasifique mal: añada ROI allí.</translation>
    </message>
    <message>
      <source>{share} of the image is unlike the scenes that the model was trained on. {cause} To map it all the same, turn off “Check that the scene is alike” (CHECK_SCENE).</source>
      <translation>El {share} de la imagen no se parece a las escenas con que se entrenó el modelo. {cause} Para clasificarla de todos modos, desactive «Comprobar que la escena es parecida» (CHECK_SCENE).</translation>
    </message>
    <message>
      <source>{share} of the image runs otherwise through the year than the training scenes did: assess the map, or train on this year too.</source>
      <translation>El {share} de la imagen evoluciona durante el año de otro modo que las escenas de entrenamiento: evalúe el mapa, o entrene también con este año.</translation>
    </message>
    <message>
      <source>{share} of the stack had no clear view, and was filled in time.</source>
      <translation>El {share} de la pila no tenía ninguna vista despejada y se rellenó en el tiempo.</translation>
    </message>
    <message>
      <source>{share} of {name} is taken for fill, and left out: it is {value:.10g} in every band. If it is real land, turn off “Detect undeclared fill” (DETECT_FILL).</source>
      <translation>El {share} de {name} se toma como relleno y se omite: vale {value:.10g} en todas las bandas. Si es terreno real, desactive «Detectar relleno no declarado» (DETECT_FILL).</translation>
    </message>
    <message>
      <source>{share} unexplored</source>
      <translation>{share} inexplorado</translation>
    </message>
    <message>
      <source>{subject} and {other} have similar spectra, but texture and surroundings part them: keep the automatic classifier, which uses those.</source>
      <translation>{subject} y {other} tienen espectros parecidos, pero la textura y el entorno las separan: mantenga el clasificador automático, que los usa.</translation>
    </message>
    <message>
      <source>{subject} and {other} have similar spectra, but texture and surroundings part them: use the automatic classifier.</source>
      <translation>{subject} y {other} tienen espectros parecidos, pero la textura y el entorno las separan: use el clasificador automático.</translation>
    </message>
    <message>
      <source>{subject} and {other} overlap, and neither an index nor context helps: merge them if confusing {error:.0%} of their pixels is too much.</source>
      <translation>{subject} y {other} se solapan, y ni un índice ni el contexto ayudan: fusiónelas si confundir el {error:.0%} de sus píxeles es demasiado.</translation>
    </message>
    <message>
      <source>{subject} has too few ROIs to be told reliably from {other}: draw more, in other parts of the scene.</source>
      <translation>{subject} tiene muy pocas ROI para distinguirse con fiabilidad de {other}: dibuje más, en otras partes de la escena.</translation>
    </message>
    <message>
      <source>{subject} holds two kinds of cover: give the ROIs that look like ROI {id} a class of their own.</source>
      <translation>{subject} contiene dos tipos de cubierta: dé una clase propia a las ROI que se parecen a la ROI {id}.</translation>
    </message>
    <message>
      <source>{subject} holds two kinds of cover: give the one near {x:.7g}, {y:.7g} a class of its own.</source>
      <translation>{subject} contiene dos tipos de cubierta: dé una clase propia al que está cerca de {x:.7g}, {y:.7g}.</translation>
    </message>
    <message>
      <source>{subject} holds two kinds of cover: give the rarer one a class of its own.</source>
      <translation>{subject} contiene dos tipos de cubierta: dé al menos frecuente una clase propia.</translation>
    </message>
    <message>
      <source>{subject} is not drawn in two separate places, so nothing tests how well it is told from {other}: draw more ROIs of it.</source>
      <translation>La clase {subject} no está dibujada en dos lugares separados, así que nada comprueba si se distingue bien de {other}: dibuje más ROI de ella.</translation>
    </message>
    <message>
      <source>{unit}. Rows are the classes before, and columns after. Change is red.</source>
      <translation>{unit}. Las filas son las clases de antes, y las columnas, las de después. El cambio está en rojo.</translation>
    </message>
    <message>
      <source>“{item}” is not a number or a range: write the values like 4, 5, 8-10.</source>
      <translation>«{item}» no es un número ni un rango: escriba los valores como 4, 5, 8-10.</translation>
    </message>
    <message>
      <source>“{name}” has unreadable letters, because its file is read in another encoding than it was saved in: set the encoding in the layer's properties or its .cpg file, or save it as GeoPackage or CSV UTF-8.</source>
      <translation>«{name}» tiene letras ilegibles, porque su archivo se lee con una codificación distinta de la que se usó al guardarlo: indique la codificación en las propiedades de la capa o en su archivo .cpg, o guárdelo como GeoPackage o CSV UTF-8.</translation>
    </message>
    <message>
      <source>“{option}” is not a creation option: write it like COMPRESS=LZW.</source>
      <translation>«{option}» no es una opción de creación: escríbala como COMPRESS=LZW.</translation>
    </message>
    <message>
      <source>“{parameter}” cannot be of the type {kind}.</source>
      <translation>«{parameter}» no puede ser del tipo {kind}.</translation>
    </message>
    <message>
      <source>“{parameter}” is missing.</source>
      <translation>Falta «{parameter}».</translation>
    </message>
    <message>
      <source>“{parameter}” must be a number.</source>
      <translation>«{parameter}» debe ser un número.</translation>
    </message>
    <message>
      <source>“{parameter}” must be a whole number.</source>
      <translation>«{parameter}» debe ser un número entero.</translation>
    </message>
    <message>
      <source>“{parameter}” must be at least {limit:.10g}.</source>
      <translation>«{parameter}» debe ser como mínimo {limit:.10g}.</translation>
    </message>
    <message>
      <source>“{parameter}” must be at most {limit:.10g}.</source>
      <translation>«{parameter}» debe ser como máximo {limit:.10g}.</translation>
    </message>
    <message>
      <source>“{text}” does not give bands for indices: write them as in red=3, nir=4, with any of {roles}.</source>
      <translation>«{text}» no indica bandas para los índices: escríbalas como en red=3, nir=4, con cualquiera de {roles}.</translation>
    </message>
    <message>
      <source>“{text}” is not a colour: write it like #2c7f49, or leave it empty.</source>
      <translation>«{text}» no es un color: escríbalo como #2c7f49 o déjelo vacío.</translation>
    </message>
    <message>
      <source>“{value}” cannot be a class: give a name, or a whole number up to {limit}.</source>
      <translation>«{value}» no puede ser una clase: indique un nombre, o un número entero hasta {limit}.</translation>
    </message>
    <message>
      <source>“{x}, {y}” is no place: write coordinates as plain numbers, such as 9.25, 45.1.</source>
      <translation>«{x}, {y}» no es un lugar: escriba las coordenadas como números simples, como 9.25, 45.1.</translation>
    </message>
  </context>
</TS>
