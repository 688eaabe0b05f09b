<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1">
  <context>
    <name>Spectravox</name>
    <message>
      <source>%v of %m labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0 is a class of the map, but in {name} it may mean no label: set the reference's nodata to 0 if it does, or to an unused value such as 255.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0.3 to 0.5: unusual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0.5 to 0.94: unlike any ROI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>0.94 to 1: far from any ROI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 suits the number of pixels. Less shows more detail, and more noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>3D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>3D,histogram,isosurface,scatter plot,PCA,netCDF,glTF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>95% interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A CSV file or spreadsheet. A row may list several clusters, such as 1, 4-6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A Dask cluster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A Dask worker lacks the package {name}: install it on all of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A Dask worker lacks the pretrained model {name}: give it as a folder on shared storage, under the same path on every machine.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A VRT also needs the files that it lists, so move them with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A class takes the map's nodata value as its code, so nodata is now {code}. To remove a class, recode it as “nodata”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A class with more labelled pixels is trained on a random sample of this size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A class, or several taken together, such as forest, mangrove. The map then shows only where it was lost, gained, stable or absent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A classifier ({method}) was trained on {pixels:,} labelled pixels of {classes} classes, in {bands} bands of {scene}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A classifier that sees only position is right for {accuracy}, so the model has learned what the classes look like, and not just where they lie.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A classifier that sees only position is right for {accuracy}, so this test cannot tell learning from memorising: draw ROIs of each class in several parts of the scene.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A file saved by training, classifying, clustering or compressing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A fixed legend needs labels. With a table, give the codes in the table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A guess, for the target standard error. A worse map needs more points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A later value times the gain, plus the offset, is in the earlier image's units. The correlation is of unchanged land: the lower it is, the larger a change must be to show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A layer cannot be saved as {name}: use .gpkg, .shp or .geojson.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A layer for each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A layer for each class, instead of a field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line matches where it is at most this far from one of the other layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A map from “Detect change in two images”. Only its changed pixels get a transition, and the others keep their earlier class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A model gives the axes: choose the axes “model”, or clear it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A name or a code. If left empty, it is the one that overlaps most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new ROI says {subject} but looks like {other}: relabel or delete it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A package fails to load on a Dask worker ({error}): reinstall it there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A pixel counted in every zone that holds its centre.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A pixel has {views:.1f} clear views on average. {share} of the extent has none, and is nodata.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A polygon changes only the pixels to which the uncorrected map gives this class. An empty value means all. The default is the field “only_where”, if there is one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A pretrained model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A pretrained model needs the method auto: choose that, or clear the model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A raster for each date, band files, Sentinel-2 or Landsat downloads, folders of any of these, or one raster with a band for each date. Outputs have the CRS and the pixel size of the first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A raster of class codes. 0 is unlabelled, unless it declares another nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A raster that says which pixels to use. A binary mask keeps those that are not 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A raster with one band of cluster numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A raster with one band. Distances are metres on the ground, whatever its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each class of the change map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each class that a zone has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each map class and reference class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each pair of classes that occurs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each pair of classes, the worst first. Follow the advice in the order of its priority.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each zone, band and angle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A sample of each class's pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A sample of the scene's pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A search area is more than {limit} pixels across: draw it smaller.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A spectral angle needs two bands or more: add bands, or choose another method.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A stratified random sample of {count:,} pixels was drawn from {map}, with its {strata} classes as strata, and from {least:,} to {most:,} points in each. Within a stratum, a pixel's chance followed its area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table cannot be saved as {name}: use .csv, .xlsx, .ods or .gpkg.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table with the columns code, name and colour. The maps of many tiles then share their codes, even where a tile lacks a class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A temporary copy of the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A wholly clouded tile then gives an empty map, and does not stop a batch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About {count} points a class will give wide intervals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Above: {bands} as red, green and blue, as they were and as restored, with one stretch. Below: the first components as colours, and where the error is large (pale).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracies and class areas were estimated with stratified estimators that weight each stratum by its area (Olofsson et al. 2014; Stehman 2014). The 95% intervals are the 2.5% and 97.5% quantiles of a Jeffreys posterior in each stratum, widened for errors that were not observed. The reference labels were assumed to be right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracies were counted from the error matrix. The reference was not treated as a probability sample, so they do not estimate the accuracy of the whole map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy and areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy by class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy of {map}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy, adjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accuracy, counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add (Shift)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a class…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a correction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a second class, and the map starts to follow your strokes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add an image to the project. If each band is a file, stack them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the sample's map to the project, for its exact pixels and its accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the selection to the ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add the selection to the ROIs…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add your first class, then paint examples of it on the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adds every other pixel that lies inside both classes, where a map would be unsure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Algorithm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All ROIs lie outside the raster: check that both have the right CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All labelled pixels have the same values: check the bands and the nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All of these are installed already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All pixels have the same values: check the bands and the nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All points are labelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Allocation disagreement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Allow an image with no valid pixel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also highlight, in yellow, every other pixel that lies inside both classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also masks the thin edges that the product's own mask misses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also under 50% by one of these measures: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An audit needs ROIs of at least two classes: check the class field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An odd number of pixels. A larger window smooths more, and loses narrow features.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An odd number of pixels. Above 1, the method also sees the mean and spread of each pixel's neighbours. The default is 3 for wps and wos, and 1 for the others. auto needs none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An unsupervised method ({method}) was fitted to {pixels:,} pixels in {bands} bands of {scene}, and gave {classes} clusters. They were not compared with reference data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Another {unmapped}, or {share} of the whole area, is masked or unmapped, and no figure here describes it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any of these, with commas between them: {names}. Or write all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Appended as bands. Vegetation: ndvi, evi, savi, ndre, and from red, green and blue alone ngrdi and gli. Water: ndwi, mndwi. Moisture: ndmi. Built-up land: ndbi. Bare soil: bsi. Burns: nbr. Snow: ndsi. A model computes its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Apply a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Apply…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Areas in {map}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Areas, adjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Areas, counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As floats, in the units of the original.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assess accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assess accuracy ({count} left to label)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assessing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At 0.9, each surface encloses the densest 90% of its class's pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Audit ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Audit of {layer}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Audited ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Autoencoder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic axes part the classes best by their spectra. The model also sees each pixel's surroundings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Automatic classifier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Averages the pixels first. Drone images are then faster, and their maps less speckled. A model remembers it, and 0 overrides that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band axes need three bands out of {numbers}: list them under “Bands on the axes”, or choose other axes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band compression</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band histograms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band importance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band numbers, such as red=3, nir=4, where the image does not name its bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band numbers, such as red=3, nir=4, where wavelengths and band names do not tell. The others are blue, green, rededge, swir1 and swir2. Stacked bands count on from the image's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Band {number} of {name} is tagged as alpha but holds measurements, so it counts as data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands (default: all)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands for indices</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands in use, uncompressed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bands on the axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Binary glTF files (*.glb)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both classes to map are the same: choose two different ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both lines, or both polygons, that cover the same land. The CRSs may differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buffer around clouds, in metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Building class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By group: {groups}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By map class: {strata}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By stratum: {strata}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bytes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled. No output was written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot tell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change between {before} and {after} was detected without labels. The images' gains, offsets, smooth haze and sharpness were fitted to the land that agrees best. A pixel is changed where the Mahalanobis distance of what remains, smoothed over 3 by 3 pixels, is beyond that land's own spread.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change from {before} to {after}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change was mapped by post-classification comparison of {before} and {after}, pixel by pixel on the grid of the first. Land that either map leaves unmapped was left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changed hectares</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changed land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changed share of the mapped area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check that the scene is alike</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the ROIs and bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the scale of the values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checking the ROIs…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checking {package}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a class, or type a new one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a compressor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a layer of ROIs under Classes, to have each one checked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a layer of {name}: one of {layers}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose either a class for loss and gain, or your own groups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose either labels or a table of clusters and classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose either reference features and a field, or a reference raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from 1 to {limit} components: the image has {bands} bands that vary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from 1 to {limit} neighbours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from 1 to {limit} trees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from 1 to {units} units, and from 1 to {steps} steps.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from 2 to {limit} clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose from {lowest} to {highest} voxels along each axis.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the field of {layer} that holds the class: one of {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the map from which the sample was drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class map or components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class map or mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class probabilities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class surfaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class surfaces as glTF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class surfaces need labels: add training ROIs, or skip the mesh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class {code}, {name}: {total} pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Class {code}, {name}: {used} of {total} pixels, drawn at random</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes of the change map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes of the change map, unadjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classes were matched by code: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classification</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classification of {scene}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify an image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify and extract buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify and extract roads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify the visible part of the map with all chosen bands, and keep it up to date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify, smooth and assess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classify…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clear the selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clear views</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click to add a region of similar pixels to the class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cloud masks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cloud masks differ in which value means clear: list those under “Mask values to keep” (MASK_VALUES).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster an image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters are groups of similar pixels. “Label clusters” turns them into classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters of {scene}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code {code} is one class, but its ROIs have several names: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare objects with a reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compare two dates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compares a map with reference data that was not used for training. It always gives the error matrix and the accuracies counted from it. If the reference is a random sample of points, such as from “Draw a reference sample”, it also estimates the accuracy of the whole map and the true area of each class, with 95% intervals. What cannot be estimated is left empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Comparing objects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Completeness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Completeness {0}, correctness {1}, quality {2}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Component {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Composite</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compress bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compress, cluster and label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compresses the bands to three, clusters those, and names the clusters from ROIs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compression of {scene}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Convert a class map to polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct a shift</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct every pixel that is selected in the view above</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct the map before you draw a reference sample from it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct the map…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrections made after the sample was drawn cover {count} of its labelled points, so the accuracy may be overstated. Assess the map from which the sample was drawn, or draw a new sample with another seed and label it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrections of the map cover {count} of the reference points. If they were made with those points in view, the accuracy is overstated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrections skipped because they have no class or no geometry: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Corrections that changed nothing: {count} (features {ids}). They lie off the map, on nodata, on their own class or under later ones, or are limited to a class that is not there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correctness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correlation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counted and adjusted accuracies, and areas.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counted on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counted on the map, errors included.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts the pixels and hectares of each class, in the whole map or in each zone. Hectares are true on the ellipsoid, in any CRS. Percentages are of the mapped area, and the unmapped area is given beside it. The map's errors are counted too: for areas with confidence intervals, use “Draw a reference sample” and “Assess accuracy”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts the pixels of the whole scene, and of each class if there are labels, in a 3D histogram. The axes leave out extreme values such as cloud; those pixels are counted in the edge voxels, so the total is exact. The shape of each class can be saved as a coloured mesh for any 3D viewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Creation options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crops, water levels, and clouds that were not masked count as change too. Before publishing, draw a reference sample from the map and assess its accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cross-validated accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dask at {machine} has Spectravox {theirs}: install {ours} there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dask at {machine} has no Spectravox: install {ours} there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dask workers keep dying on this job: give them more memory, and read their logs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dates found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dates from {origin} ({count}): {dates}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Decides which pixels are sampled. The same seed gives the same result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Decision surfaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deliver</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Design: how the points were chosen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Details</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detect change in two images</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detect undeclared fill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Difference in light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Discriminant axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Discriminant axes need labels of at least two classes: add ROIs, or choose other axes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Discriminant {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Doubtful</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Downloading {name} from the Hugging Face Hub, unless it is here already…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Downloading {packages}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag to turn, scroll to zoom, drag the middle button to pan, double-click to reset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw a polygon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw a polygon into the class. The right button ends it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw a reference sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawing needs a class, in a layer of polygons that can be edited</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draws random points within each class of a map. Fill in each point's “label” field with its true class, from better imagery or a field visit and without looking at the map, as “Label the sample” does. Then give the points to “Assess accuracy”. Do not move or delete points: write ? where you cannot tell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duplicate points are labelled both {first} and {second}: keep one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each band against its reconstruction, on pixels that were kept out of training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each band from {first} to {last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each band is cut into this many equal steps, from its lowest to its highest value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each by name or code. A class of the map as the new one merges the two, a new name renames, and a free code renumbers. All rows apply at once, so classes can swap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each class's area and points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each class, unadjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each has its area in square metres, its number of corners, and a confidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each layer's name is the class of all its features.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each object's template, as fitted, and its score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pair of axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pair of axes. Drag to select</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pair of classes was compared by the overlap of their labelled pixels' distributions, and in all bands by the Jeffries-Matusita distance and the transformed divergence. These describe the labelled pixels, and are not the accuracy of a map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pixel counted with its true area on the ground.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pixel's root mean square error over the bands. Unusual pixels stand out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each round trains a model without a share of the ROIs, and tests it on those.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each row of the groups needs a class before, one after, and a name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each shape encloses {share:.0%} of its class's pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each wrong point has the colour of its true class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Earlier map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edit a class map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edit an example model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edited map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ellipsoids</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ends, corners and junctions, with the number of edges that meet there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Erase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Erase ROIs of any class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error matrix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error matrix, adjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error matrix, counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Errors in either map look like change. Before publishing, draw a reference sample from the change map and assess its accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimated hectares, with 95% intervals: {areas}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimated pixels, with 95% intervals: {areas}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Example models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extract buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extract roads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>F1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>False colour (infrared)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature space of {scene}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Feature space panel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Features found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Features found: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fidelity by band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field that limits a correction to a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find class overlaps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find the packages that fail to load, and fetch new copies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finding versions that suit this QGIS…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds ROIs that may have the wrong class. Each is judged by the other ROIs alone, and gets a suspicion from 0 to 1 and the class that it looks like. Look at those above 0.5: either the label is wrong, or the two classes are hard to tell apart. An ROI that is the only one of its class cannot be judged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds where two images differ, names that change from each date's own ROIs, and draws 400 points on it. Label those, and assess the accuracy to get areas with their intervals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First class to map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fit the axes to the ROIs as they are now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fits templates, as self-organizing neuron graphs, to the selected pixels of each search area or each connected object, and keeps the best. Position, rotation and size do not matter. Use it for road junctions, fiducial marks or the wings of a building. What looks like no template gives no object.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fixed legend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder of the packages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For aerial and drone images. Choosing one downloads it, once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For auto on aerial and drone images: a vision model that has learned what things look like. Give facebook/dinov2-small, timm/resnet18.a1_in1k, another DINOv2 or ResNet on the Hugging Face Hub, or a folder. It is downloaded once, and your image stays here. The times in the list are without a GPU.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For band axes in an image of more than three bands: their numbers, such as 3, 4, 5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For comparison with other studies: 1.96 standard errors, as in Olofsson et al. (2014). They are too narrow for a rare class, so publish the robust 95% bounds above, which allow for errors that the sample happened to miss. Overall accuracy: {overall}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For greenest, such as red=3, nir=4, where wavelengths and band names do not tell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For mindist, sam, knn, clustering and compression, which depend on the bands' units. auto: only when they are on very different scales, such as reflectance and elevation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For model axes: a file saved by training, classifying or compressing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found objects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found {count} clusters in a sample of {pixels} pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found, and right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found, but wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1. An object whose best template scores less is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1. Raise it for fewer false buildings, or lower it to miss fewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From 0 to 1. Raise it to drop false roads, or lower it to keep faint ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From and to, unadjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From “Compress bands” or “Apply a model”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Further ROIs that may be mislabelled: {count}. “Audit ROIs” scores every one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fuzzy c-means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GDAL options for the output rasters, such as COMPRESS=ZSTD|ZSTD_LEVEL=9. By default they are tiled and compressed with DEFLATE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gaussian mixture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GeoPackages (*.gpkg)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>GeoTIFF files (*.tif)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Georeference one to the other, or turn off “Correct a shift” (ALIGN).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give each point its true class with Raster &gt; Spectravox &gt; Label the sample…, or in the field “label”. Then assess the accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give either a number of points or a standard error, not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give it the class that it looks like</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the probabilities and the image too, if you have them: faint lanes are then found, and roofs that were taken for road are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the probabilities and the image too, if you have them: touching houses are then parted along the image's edges, and walls settle on them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give the standard error as a fraction, such as 0.02 for 2%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives each pixel the commonest class in the window around it, which removes speckle. In a tie a pixel keeps its class. Nodata neither votes nor changes, and the legend is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to a good place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the place where another ROI would teach the model most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grey is a sample of the whole scene. Each curve is scaled to its own peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grey is the density of the whole scene. Extreme pixels are counted at the edges.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grey levels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grouping by the later class leaves no room for other groups: set it to pair, or clear them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups of transitions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups similar pixels, with no training data. Clusters are numbered from dark to bright, and have their own mean colours. “Label clusters” then names them. The methods are:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups, unadjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guessing the commonest class, {name}, everywhere would score {share}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hectares</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hectares changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held out: {accuracy}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out accuracy, not counting changed labels: {:.0%} before, {:.0%} after.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Held-out error of principal components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Higher fits the training pixels more closely. 0 is automatic: usually 10.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Higher gives more winding borders. 0 is automatic: usually 1 / bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Homogeneity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many dates were clear, with a band for each period. 0 means filled or nodata.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many training pixels vote.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much each pixel changed. Unchanged land seldom exceeds 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How unlike the training pixels each pixel is, from 0 to 1. Above 0.5 the model is guessing: only about 5% of the pixels of held-out ROIs are so far. Add ROIs there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ISODATA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If that is intended, turn off “Check the scale of the values” (CHECK_SCALE).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If the map is {accuracy:.0%} right, its overall accuracy will have a standard error of about {error:.1%}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If the map were wrong at all of them, its accuracy would be {low}, and if right at all, {high}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Images</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Images with a collar of undeclared fill, which is left out: {count}. If it is real land, turn off “Detect undeclared fill” (DETECT_FILL).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Images with no clear date ({count}): {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In all. The default is 500, or as many as the classes' minimum needs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In order of variance. They can be classified or clustered like any image.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In place of a download: a folder with config.json and model.safetensors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the earlier image's units and bands, so that a model of that date applies.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the order in which to follow it. One change may settle several pairs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the units of the images, with their band names and wavelengths.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In three dimensions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Index</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inside both</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install about {size} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Install packages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Installed into {folder}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Installs the Python packages that some features need into a private folder of the QGIS profile. Nothing of QGIS's own is changed. On the desktop, Raster &gt; Spectravox &gt; Manage packages shows what each feature needs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It fits far better with an offset of 1000, which Sentinel-2 products have had since 2022: open both scenes with “Open a satellite product”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It may be of another season, sensor or processing level, or clouded, or have its bands in another order: train on this image too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It relies on the pretrained model {name} for {share}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It used each pixel's surroundings, up to {reach} px away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was moved back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was not moved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was not validated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its ROIs become:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its bands fit far better in reverse order, or with red and blue swapped: choose them in the order of the training image.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its name or code in the ROIs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its robust lower bound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its robust upper bound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its standard 95% half-width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>JM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Jeffries-Matusita distance on all bands: 0 is the same, 2 is apart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Junction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Junctions and ends, with the number of lines that meet there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kappa</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label the sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Label the sample…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled pixels inside both {first} and {second}: {counts[0]:,} of {first}, and {counts[1]:,} of {second}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled pixels left out because they are nodata, masked or saturated: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Labelled points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Large classes were sampled, so they weigh less in these figures than on the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Larger leaves are less misled by wrong labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lasso pixels, and see them on the map. The right button still turns the view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later image, normalized</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns each class from the pixels under its training ROIs, and maps the whole image. The map opens with the names and colours of the classes. auto is always tested on ROIs that it has not seen, and the other methods if you ask for the report. The methods are:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learns each class from the pixels under its training ROIs, and saves a model for “Apply a model” to use on this scene or others. It also tests the method on ROIs that it has not seen. The methods are:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leaves out a collar that has the same value in every band, such as 0 or 255, though the file does not call it nodata.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leaves pixels that are unlike every class Unclassified. 0.01 rejects those that are farther from their class than 99% of its own pixels should be. For forest, svm and knn it is the lowest probability that is accepted. 0 rejects none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out these bands, which are nodata everywhere or marked as bad: {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out {band}: it is constant.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out {band}: it is identical to {original}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left out {band}: it is {original} with the other sign.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length and width are in metres. Support is the share that lies on road pixels, or their mean probability. Confidence, from 0 to 1, is highest for long streets with clear kerbs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Light the parts of the scene that no ROI covers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Like the training pixels (up to 0.3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines are class means, and shading is one standard deviation. The pixel under the cursor is dashed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines, drawn anywhere and at any size. Those with the same name in the first text field are one template. Without names, those that meet are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest gap to bridge, in metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looks like</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss and gain of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loss and gain, unadjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower it if dead ends get joined. By default, ends that point straight at each other are joined across up to nine widths, or 54 m for narrow roads.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lowest confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lowest score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Magnitude of change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mahalanobis distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Make a cloud-free composite</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes a polygon of each patch of a class map, with the code, name and colour of its class, and its true hectares in any CRS. Pixels join by their sides, and nodata gets no polygon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes one image out of the clear pixels of many dates, and mosaics those that lie side by side. With a period it makes a stack, with gaps filled in time, in which a classifier sees how each class changes through the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Manage packages…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map change and draw its reference sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map the scene's other pixels too</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped as it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapped hectares</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mapping on Dask workers: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps an image from a few ROIs, and fits outlines to its roofs along the image's edges.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps an image, and fits a network of centre lines to its road class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps an image, removes the speckle, and tests the result on separate reference data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps and counts what each class became, on the grid of the earlier map. Classes are matched by name, so their codes may differ. The counts are unadjusted: errors in either map look like change. To estimate the true change, give the change map to “Draw a reference sample” and “Assess accuracy”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps or compresses an image with a saved model. It needs the bands that the model was trained on, in the same units. Their order does not matter if they have wavelengths or names; the log shows how they were matched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maps where the land changed between two images, with no labels. It learns from the unchanged land how light and haze differ, so at least half should be unchanged, and of the same season. Mask clouds first. To learn what the land became, give the map to “Compare two dates”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mask clouds and their shadows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mask values to keep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Masked as cloud, cirrus or shadow: {share:.1%} of the scene.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Masked share of the scene</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Masking clouds needs the product's {name} file: download it, or turn masking off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Match bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Match classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matched and unmatched parts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maximum likelihood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean intersection over union of matched polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measure class areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measure homogeneity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures how uniform each band is: the kurtosis of its values, and five indices of its runs of equal grey level at 0, 45, 90 and 135 degrees. They are short-run emphasis (sre), long-run emphasis (lre), grey-level and run-length nonuniformity (gln, rln) and run percentage (rp). Uniform land has a low sre and rp, and a high lre.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge the class into another…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merges, renames and recodes classes, and then burns in correction polygons. It writes a new map, and nodata stays nodata. Corrections that name their classes can be applied again to a better map. Correct the map before you draw its reference sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum mapping unit in square metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model axes need a model: choose one from classify or train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model axis {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model of {scene}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model, uncompressed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Models a lumpy class, such as crops or roofs, as up to this many Gaussians, which are merged in the map. auto, forest, svm and knn need none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More bands to stack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More fit a little better, and encode more slowly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More fit a little better, and take longer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More scenes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More speed on large scenes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More trees are steadier, and slower.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More voxels show finer detail, and need more pixels to fill them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most subclasses in a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most training pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most training pixels per class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mostly hidden</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moves the later image back if it lies half a pixel or more from the earlier, and refuses images that no single shift lines up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>N</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name, such as water:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names or codes, such as forest, water or 1, 4-6. Empty means all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Narrow (Shift+Ctrl)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Natural colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nearest neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needed only if the table has several columns that could be meant.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Net</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New classes: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New copies go into the private folder, and are used in place of the broken ones, by other plugins too. NumPy, GDAL and PyQt are never replaced.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New copies of {packages} are in {folder}. Restart QGIS to use them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New layer of corrections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New training layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New training layer…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next ({number}/{total})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No Dask scheduler answers at {address}: check that it runs, and write its address like tcp://host:8786.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No ROI covers this. Click to see it on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No ROI has a valid pixel: check that they lie on the image's data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No ROI has both a geometry and a class in the field “{name}”: check the field, and the layer's filter and selection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No band varies in both {before} and {after}, so they cannot be compared.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No cluster got a class: check that the labels or the table belong to this map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No cluster is mostly {classes}: more clusters may tell them apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No image is in view: tick one in the Layers panel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No installed package fails to load.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No labelled pixel is valid: check that the labels lie on the image's data, inside any area and mask, and that different classes do not cover each other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No labelled pixel lies inside both shapes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No labelled reference lies on a mapped pixel: check the CRS of both, and the area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No pair of classes is confused. Label what is unexplored, or classify.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No pixel has one of these classes, so there is no polygon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No pixel is clear on any date: check the mask values to keep, the area and the nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No place matches well enough to measure a shift between the images: check that they show the same land, and line up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No point has a class in the field “{name}” yet: fill it in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No scene has a valid labelled pixel: check the ROIs and their CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No search area lies on the raster: check their CRS, filter and selection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No single shift lines the images up: {count} of {total} places are off by up to {distance:.1f} pixels, and their edges would look like change.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No two classes overlap by as much as 1%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No uncertain place is unlike the ROIs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No version of these packages suits this QGIS: update QGIS, or install them the way that QGIS was installed ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No zone holds a mapped pixel: check their CRS, filter and selection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No zone lies on the raster: check their CRS, filter and selection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nodata value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nodata value of the reference raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nodes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not judged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not reached or removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not used for the training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing is masked or unmapped.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing parts {subject} from {other}, so they may be one class: merge them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was added as {name}, because the panel's layers changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: no patch has both an area of {area:g} m² and a confidence of {confidence:g}. Check the class, or lower those two limits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: no pixel has these values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: pixels of {size:.0f} m are too coarse for most buildings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: the pixels form no line with a confidence of {confidence:g}. Check the class, lower that limit, or give the typical width.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was found, so the layer is empty: the pixels form nothing of this kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was validated, so the model uses fixed weights, which favour each pixel's own spectrum.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Novelty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numbers and ranges, such as 4, 5, 8-10. Needed unless the mask is binary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Objects that were left out for their low confidence: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of a pretrained model's name and a folder, give only one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the mapped area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of the overall accuracy. 0.02 gives a 95% interval of about ±4%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of training ROIs, class layers and a training raster, choose one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Of {name}, band {number} is used, which its style shows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Offset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Old class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On Linux only. It takes about 5 GB more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One band for each class, in order of code. They sum to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One band of class codes, from any software. 0 counts unless it is nodata.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One coloured isosurface for each class. Needs labels, scikit-image and trimesh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One raster or band for each date, paired by date or else by order. Downloads, and images whose clouds are nodata, need none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One raster with all the bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One self-contained page with a summary, pictures and the settings. Needs Matplotlib.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only for a model that was trained with one, on another computer: its name, which downloads it, or its folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only images show while this is open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only labelled pixels inside these polygons are used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only land that {name} shows as changed was compared. The rest keeps its earlier class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only one class ({name}) has valid pixels, and at least two are needed: add labels of another class, or check the class field or the training raster, in which 0 means no label.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only pixels inside these polygons are clustered.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only pixels inside these polygons are counted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only pixels inside these polygons are used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only points can be a probability sample, not polygons, lines or a raster: set the design to none, or draw a reference sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only repair those that fail to load</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the land inside these polygons is counted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the map and the reference inside these polygons count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the pixels inside these polygons are compressed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the pixels inside these polygons are traced.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the pixels inside these polygons count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the {count} largest classes have shapes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a satellite product</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open the algorithm for the whole image, with these settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Opens a Sentinel-2 (Level-1C or 2A) or Landsat 4 to 9 (Collection 2, Level 1 or 2) download as one raster of reflectance, with clouds, cirrus and shadows masked. The result is a light virtual raster that points into the download, so keep that where it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Optimistic: the model is right for {accuracy} of {count:,} random pixels, but they come from the same ROIs as its training pixels. Expect less elsewhere.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Options</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or a target standard error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Original</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other band files, another date or an elevation model. Their bands follow the image's, resampled to its grid where they differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other tiles or dates with the same bands, in the same units. The model learns from every scene that lies under an ROI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other ways to classify</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outputs have its grid, with the later image's pixel size if that is far larger.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overall accuracy, adjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overall accuracy, counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overall {overall}, kappa {kappa}, quantity disagreement {quantity}, allocation disagreement {allocation}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlap is the share that two classes have in common on the axes that best part them, going by pixels that took no part in choosing those.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlap is the share that two classes have in common on the three axes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlapping pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlaps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlaps need at least two classes with valid pixels: check the class field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PCA's RMSE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PCA's correlation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PNG images (*.png)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Packages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paint a few strokes of “{name}” on the map, in different places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paint the class. The keys 1 to 0 choose it, and the right button erases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paint what you see in the ring, in its true class. If unsure, go on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Patches more than {size:.0f} m across were left out: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Patches under the minimum area that found no neighbour to join: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Percent of the mapped area. Rows are map classes, and columns reference classes. Errors are red.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Percentages are of each zone's mapped area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Percentages are of the mapped area, {mapped}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Period</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Periods: {count}, from {first} to {last}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pictures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pin this image, instead of following the active layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels changed: {pixels:,}, or {hectares:,.2f} ha.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels changed: {pixels:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels classified: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels left out because ROIs of different classes cover them: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels left unclassified: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels more standard deviations than this from every class are Unclassified.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels that no ROI resembles, with a novelty above 0.5: {share}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pixels that were held out of training, in {count} rounds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point {number}: what is in the outline?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Point {number}: you gave “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points are drawn only inside these polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points in random order, each with its stratum and an empty label.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points on nodata, or outside the map or the area: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points skipped because they have no geometry: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points skipped because they repeat another of the sample: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points that were added to the sample are not in the adjusted figures: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points with no reference class were left out ({count:,}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points without a class: {count:,} of {total:,} (“cannot tell”: {unclear:,}; not reached or removed: {blank:,}). They are left out, which is fair only if they are like the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points, each of which counts once, or polygons or lines, whose pixels count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons added as {name}: {count}. Undo removes them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons in any CRS. Later ones lie over earlier ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons of the same name are one zone. By default it is the first text field that tells all of them apart, or else the feature's id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons that each hold one object at most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons, lines or points of known class, in any CRS. A categorized style gives the classes their names and colours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons, lines or points of known class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons, such as districts, that each get their own rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Polygons: {count:,}, with {hectares:,.2f} ha.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prepare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pretrained model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pretrained model from a folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pretrained models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preview opacity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Principal components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prior of each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prior probabilities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Producer's</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Product</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put the three bands that separate the classes best on the axes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quality</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quantity disagreement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RMSE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>RMSE and correlation, beside PCA's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROI {id} (near {x:.7g}, {y:.7g}) may be mislabelled: it says {label}, but looks like {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROI {id} says {subject} but looks like {other}: relabel or delete it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROIs skipped because they have no class: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROIs skipped because they have no geometry: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROIs skipped because they lie outside the raster: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROIs skipped because they were selected by their values: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ROIs that look more like another class than their own: {count} of {total}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random forest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random forests</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random pixels of the training ROIs, so optimistic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ranks all pairs of classes by how much they overlap, from 0 (apart) to 1 (the same), and says why each confused pair is so and what to do about it. Beside that are the Jeffries-Matusita distance (jm) and the transformed divergence (td) on all bands, from 0 (the same) to 2 (apart). For one pair, it can map the labelled pixels that lie inside both classes: those are the ROIs to check.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rasters and downloads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recognise shapes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recolour a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recolour the class…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reconstruct bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reconstructed bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reconstruction error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference pixels, not adjusted for area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference points, not adjusted for area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference raster, instead of features</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reference sample of {map}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reflectance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Refuses an image of which over 80% is unlike the training scenes, as in another season or from another sensor, or whose bands fit far better in reverse order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Refuses an image whose values are nothing like the training pixels, such as digital numbers for a model of reflectance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rejection threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Relabel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Relabel ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove the filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removes bends of about this size, and leaves no gap or overlap between neighbours. About two pixels remove their steps. Needs shapely.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename a class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename the class…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reports</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Residual {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resolution: a coarser pixel size in metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resuming an earlier run, which finished {count} of {total} tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Road</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Road class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roads from half to twice as wide are found too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roads, buildings and shapes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows are map classes, and columns reference classes. Errors are red.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SVMs and nearest neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sample scene</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Satellite products</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saturated pixels, which are mapped but not learned from: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save it to a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the edits and stop editing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the selection as a mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the selection as a mask raster…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the view as a picture…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved model…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saving {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saving {name}, then {count} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scale and direction hold only at the middle of the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scene</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores found lines or polygons against reference ones. Completeness is how much of the reference was found, correctness how much of what was found is right, and quality combines both. Lines count by length, and match within the tolerance. Polygons count one by one, and match if their intersection is more than half of their union.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Second class to map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See it with context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Self-organizing map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sentinel-2,Landsat,SAFE,MTL,reflectance,cloud mask,import,stack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Setup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several scenes need ROIs and one file each: stack the bands in a VRT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shapes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shapes hold {share:.0%}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of a class inside its surface</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share that was filled in time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shift of the later image downwards, in pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shift of the later image to the right, in pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show in orange where the second likeliest class comes close to the first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the image in natural or false colour, or stack band files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Signatures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplify, in metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplifying polygons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Small classes may have more than their share of the points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smaller objects are taken for clutter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smaller patches join their largest neighbour, of whichever class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smaller patches join their largest neighbour. A window of 1 does only that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest building in square metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smooth a class map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smoothed map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smoothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smoothing of the surfaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some corrections are limited to classes that the map lacks: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some of the Sentinel-2 files have an offset, which was subtracted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Something went wrong. The Spectravox tab of Log Messages has the details.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spectral angle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spectral indices</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spectral indices, which count as further bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spectravox feature space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spectravox models (*.svx)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spectravox needs GDAL {needed} or later, but this is {found}: update QGIS or GDAL.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spectravox packages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Split</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spread {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Squeezes all bands into a few components, so that one colour picture shows what all of them hold. Every run is measured beside principal components, on pixels that it has not seen, and is never worse. Keep the model to get the bands back. The methods are:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stable land is pale. Changed land has a darker shade of the class that it became.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stack band files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stack band files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standard intervals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standardise the bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting afresh: an unfinished run had other inputs or settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Store components as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Storing the components as integers raises the error to {rmse:.4g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strata</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stratum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Subclasses: {counts}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Subtract (Ctrl)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Support vector machine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Surfaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suspect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suspect ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suspects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suspicion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suspicion is the share of votes, from the most similar pixels of other ROIs, that go to other classes. Either the label is wrong, or the classes are hard to tell apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TD</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table, instead of ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take torch for NVIDIA graphics cards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take torch for NVIDIA graphics cards, which needs 5 GB more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Templates (default: all)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That error is {share} of the {rmse:.4g} of principal components, whose correlation is {correlation:.4f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is hardly better than guessing: check the class field, and that the ROIs lie where they should. A classifier that sees only position is right for {accuracy}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is more than the input file. For a smaller one, store the components as uint8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is no better than guessing the commonest class, {name}, everywhere, which scores {share}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is not clearly better than guessing the commonest class, {name}, everywhere, which scores {share}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is within chance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 2D view and all else work without it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 2D view is shown instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 3D view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 3D view needs OpenGL 2.1 with a compatibility profile, which this display does not offer. Update the graphics driver, or work outside the remote desktop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 3D view needs OpenGL's compatibility profile, which this QGIS window cannot show. That is so on macOS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 3D view needs the Python packages vispy and scikit-image.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Dask scheduler at {address} has no workers: start some.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Dask scheduler at {address} was lost: start it, and run again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Dask worker at {machine} cannot write into {folder}: choose an output on shared storage, under the same path on every machine.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Dask worker at {machine} does not see {name} as this computer does: keep it on shared storage, under the same path on every machine.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Jeffries-Matusita distance (JM) and the transformed divergence (TD) use all bands and assume Gaussian classes; they run from 0 (the same) to 2 (apart).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Python of QGIS has no pip: install the package python3-pip, with OSGeo4W Setup on Windows or the system's package manager on Linux, and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Python package {found} is too old: {needed} or later is needed. Manage packages replaces nothing that is installed, so update it the way it was installed, or update QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Python package {package} is installed but fails to load ({error}): reinstall it, with what it depends on, and start again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Python package {package} is installed but fails to load ({error}): use Repair in Raster &gt; Spectravox &gt; Manage packages, or “{command}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Python program of QGIS was not found under {folder}: reinstall QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The ROIs, with the new fields pixels, suspicion and looks_like.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Sentinel-2 offset of {name} is not that of the training image, and was corrected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The accuracy is undefined, because no class has a second ROI to be tested on. Draw several separate ROIs for each class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The address of a Dask cluster on a trusted network, such as tcp://host:8786. Its workers must see the input under the same path. With an output that ends in .vrt they write its tiles too. Empty uses this computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The adjusted figures assume that the points were drawn at random from the whole map. They are weighted by the areas of its classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The adjusted figures assume that the points were drawn at random within each class of this map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The adjusted figures assume the stratified random sample that is recorded in the points, and describe the land from which it was drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The area has no polygon on the raster: check its CRS, filter and selection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The area of each class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The area that each class really covers, as estimated from the reference points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The areas were not adjusted for classification errors.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The band files of {name} are missing: keep them where they were in the download.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The band that comes back worst is {band}, with a correlation of {value:.3f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bands are on very different scales, so they were standardised.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bands for the axes, the signatures and the preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bands of {after} fit those of {before} far better in reverse order, or with red and blue swapped: give both the same order. If they have it, set “Match bands” to position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bands of {name} ({theirs}) do not match those of {first} ({ours}): give images with the same bands, or with wavelengths.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cache of pretrained features, {folder}, cannot be written or was damaged: run again, check its free space, or set {variable} to another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The change map is cropped to these polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chosen pair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class names, codes or range of values that make up the objects, such as road, or 3, 5, or 0.5-1. Not needed for a binary mask.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class of each pixel. Keep its .aux.xml file with it: that holds the class names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class to burn in, by name or code. A new name becomes a class. The default is the field “class”, or else the one by which the layer is styled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The commonest error is {true} mapped as {mapped} (count: {count:,}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The components take {after:,} bytes, and the uncompressed bands {before:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The composite is cropped to these polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The corrections give codes, which another map may use for other classes: names are safer. Here they mean {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The corrections would make more than {limit} classes: check their field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The counts of the scene and of each class, with coordinates in the bands' units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The date of {name} is unclear: name it with one date, as in 2020-04-03.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The default method and most others need nothing more. Tick the features that you want. Their packages go into a private folder of your profile, and nothing of QGIS's own is changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The density of the whole scene, as a grey haze</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The disk is full: make room, and try again ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The earlier image's bands have these numbers in the later: {pairs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field of the ROIs that holds the class: a name or a whole number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field that holds the class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field “{field}” cannot hold “{name}”: choose another class or field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The field “{name}” comes from the map itself: choose the true class, in “label”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first row of {layer} does not name its columns ({fields}): remove any title row above the headings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first three components, stretched to red, green and blue.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder of {path} does not exist: create it, or choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder {name} holds no raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The forest would be too large: use fewer trees or training pixels, or larger leaves.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The hardest classes to tell apart are {first} and {second}: they overlap by {overlap:.0%}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The held-out accuracy of each class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The held-out accuracy that each band adds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The held-out accuracy that is lost when one band's values are shuffled. Similar bands stand in for each other, so each may seem to matter little.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image has {count} bands, and the limit is {limit}: use fewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image is on another scale than the model ({band} runs from {low:.4g} to {high:.4g}, but from {trained_low:.4g} to {trained_high:.4g} in training): convert it to the same units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image lacks these periods, so others stand in: {periods}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image that was classified. Its edges then guide the objects.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image's band names ({theirs}) match the model's ({ours}) only in part, and no wavelengths settle it: choose the bands in the model's order and set “Match bands” to position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The image's bands are in another order than the model's, and not all can be told apart: choose them in this order: {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The images are compared at the later one's pixel size, {size:.3g} m.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The images are hardly alike anywhere, so the map means little: choose dates of the same season, and mask their clouds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The images are not alike anywhere: check that they show the same land, and georeference one to the other. To compare them as they lie, turn off “Correct a shift” (ALIGN).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The images differ on {changed} of {mapped} ha ({share}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The images differ on {changed} of {mapped} pixels ({share}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The label was not saved: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labelled and unlabelled points of each stratum.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels near {x:.7g}, {y:.7g} may be wrong: they say {label}, but it looks like {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels near {x:.7g}, {y:.7g} say {subject} but look like {other}: relabel or delete them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The labels of {count:,} ROIs in {layer} were checked against each other. For a sample of each ROI's pixels, the most similar other ROIs voted for their classes. An ROI was flagged if more than half of the votes went to other classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The largest change is from {before} to {after}: {area}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The largest class is {name}, with {area} ({share}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The largest error is {true} mapped as {mapped}, on about {share} of the mapped area.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The later image lies {right:.2f} pixels to the right and {down:.2f} down (places measured: {count}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer for “{parameter}” cannot be opened: check its path and its format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer that keeps the corrections, for this map or a better one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The legend has more than {limit} classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The legend has the class “{name}” twice: keep one row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The legend has the code {code} twice: keep one row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The legend has the {shown} largest of {total} classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The legend lacks {classes}: add them to it, or correct the labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The legend needs a row for each class, under the headings code, name and colour, with no title above them and no empty column before them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The legend's row “{code}, {name}” needs a whole-number code and a name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lines are too long for this tolerance: compare a part, or raise it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The magnitude above which a pixel is changed. Raise it to keep only strong change.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map agrees with {share} of the {count:,} reference pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map agrees with {share} of the {count:,} reference points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map covers {mapped}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map had been corrected with drawn polygons ({count}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map has classes that the reference never confirms: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map is cropped to these polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map is cropped to these polygons. ROIs outside them are still used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map shows a preview. Apply writes a corrected copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map {map} was assessed with a stratified random sample of {count:,} points ({reference}) in {strata} strata, the classes of the map as it was when sampled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map {map} was assessed with {count:,} points ({reference}), taken to be a random sample stratified by its {strata} classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map {map} was assessed with {count:,} points ({reference}), taken to be a simple random sample and post-stratified by map class into {strata} strata.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map {map} was compared with {count:,} labelled pixels of {reference}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map {map} was compared with {count:,} points of {reference}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map's accuracy cannot be estimated from these {count:,} points, and may be as low as {low} (95% interval: {low} to {high}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The map's overall accuracy is {value}, and may be as low as {low} (95% interval: {low} to {high}, from {count:,} points).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mask agrees with these bands of {name}, so they are used: {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mask {mask} does not overlap {name}: check its CRS, and their order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mask {name} has several bands ({bands}): save the one that you mean as a raster of its own, with Raster &gt; Conversion &gt; Translate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mask {name} is not binary (it holds {values}): list the values to keep under “Mask values to keep”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The masks were paired with the images by {rule}: {mask} with {name}, and so on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mean and deviation of each class and band.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mean of each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The mean of each class's pixels, with one standard deviation on either side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The method sees neighbours up to {reach} px away, so it was trained on no pixel that near to a tested one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The method was tested by {folds}-fold cross-validation, holding out {units}. This does not estimate the accuracy of a map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The method was tested on random pixels of the ROIs that also trained it, which is optimistic and does not estimate the accuracy of a map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The method {method} has no setting “{name}”: it has {options}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model is right for {accuracy} of {count:,} pixels in ROIs that it had not seen (cross-validation with whole ROIs held out).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model is right for {accuracy} of {count:,} pixels in patches that it had not seen (cross-validation with whole patches of labels held out).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model is right for {accuracy} of {count:,} pixels in places that it had not seen (cross-validation with spatial blocks held out).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model needs the pretrained model {name}, which is not on this computer yet: give that name or its folder as “Pretrained model” (PRETRAINED).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model needs {bands}, which the image has only as nodata or marks as bad: train a model without those bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model needs {band}, or the same of another year, and the image has {bands}: make the composite of the same bands and times of year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model needs {needed} bands but the image has {offered}: choose or stack the same bands as in training ({bands}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model needs {needed} bands, and the image's {offered} do not include {bands}: choose or stack the same bands as in training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model relies on each pixel's own spectrum for {spectrum}, on near context (texture and colour within about 6 px) for {near}, and on far context (the wider surroundings) for {far}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model that made the components.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model was trained on other periods ({ours}) than the image has ({theirs}): make the composite with the same period.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model was trained on pixels of {size:g} m, so they are used here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model {path} does not exist: choose a .svx file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model's bands were matched by period: {ours} = {theirs}, and so on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model's bands were matched by {rule}: {pairs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most suspect first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The network did not beat principal components, so the model holds those.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The other points go by area. The default is 50, or fewer if the number of points does not allow it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output {path} is a folder: give a file name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output {path} is one of the inputs: choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The overall accuracy was {value} (95% interval: {low} to {high}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The packages cannot be downloaded: check the network and the proxy, and try again ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The packages do not work with this QGIS, so they were not kept ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pair's labelled pixels that lie inside both classes, under their own codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The panel cannot make that change in this layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The panel's settings in this project are damaged, so it starts afresh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The parts of both layers. The fields layer and matched tell them apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The paths of these packages are too long for Windows: have long paths enabled, or use a QGIS profile in a folder with a short path ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pip of QGIS is too old: update it to 22.2 or later ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels are no finer than that resolution, so they are kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels form only one cluster: check the bands and the nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels of each class in {map} were counted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels of {name} are {own:.3g} m, and are resampled to the {size:.3g} m of the training image. A resolution of 0 keeps them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels of {name} are {own:.3g} m, far larger than the {size:.3g} m of the training image: train at this resolution, or set the resolution to 0 to use them as they are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels of {old} join {new}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pixels of {scene} were counted in a grid of {bins} bins along each of three axes ({axes}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The points are a temporary layer: save it as a file before labelling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The points stand for {sampled}, but the map has only {mapped}. Samples of the same land cannot be merged if they come from different maps: use one of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The points' fields {fields} are not as they were drawn for this map: restore them, or remove them and choose the design.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The polygons of these classes differ in area from the map: {classes}. Publish the map's own areas, or lower the minimum area and the simplifying.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The pretrained model {name} failed ({detail}): check its files, that torch works and that memory is free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prior of {name} is “{value}”: give a number above zero.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The product {path} does not exist.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project has no sample: run “Draw a reference sample” on a map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The raster is too large for roads this narrow: clip it into parts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The recoding turns every class into nodata: keep one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The recoding turns {name} into both {first} and {second}: keep one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The record of the corrections of {name} cannot be read: update Spectravox, or remove the tag {tag}. A mosaic that was warped from corrected tiles has lost it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reference has no features: check its filter and selection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reference is not taken to be a probability sample, so these figures describe only its places and not the whole map. They have no lower bound, and no area is estimated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reflective bands in order of wavelength. Keep its .clear.tif file beside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report is in {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The right button ends it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The roads are about {width:.1f} m wide.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The row for “{name}” has “{cell}” for its cluster: write the cluster's number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The row “{row}” has more cells than it should: put quotes around a cell that holds a “{separator}”, with no space before them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The row “{row}” of the recoding needs both an old and a new class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample covers only {sampled} of the map's {mapped}. The adjusted figures describe that part alone. To compare like with like, give the area from which it was drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample has a filter, which leaves points out and may tell their class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample has lost its fields {fields}: restore them, or choose the design.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample has no points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample is a temporary layer, so its labels would be lost with QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample is in edit mode, where labels are not yet safe.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample is read-only: label a copy of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample was not saved as {name}: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample would have {count:.0f} points, and the limit is {limit}: ask for fewer, or for a larger standard error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The sample's file {name} is no longer there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scene has no file: give a raster, or a list of band files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scene has {pixels:,} valid pixels in {bands} bands. The axes are {axes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scene has {pixels:,} valid pixels, seen as {bands} of the model's features.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scene, or the first of its band files. Outputs have its grid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The selected share of the scene, going by a sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The selection has no pixel outside the existing ROIs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The selection has no pixel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The selection has over {limit:,} separate patches. An error that common is better mended with more ROIs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The selection was not saved as {names}, because the panel was unloaded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The shape that each class would have if it were Gaussian</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of each class's pixels that lies inside its shape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of its pixels that are mapped right when their ROI is left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of votes from the other ROIs that go to other classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The size of a pixel on the ground was unknown, so areas are in pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The size of the brush. The keys + and - change it too</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The software was Spectravox {version}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stored value that marks missing pixels, in place of the one in the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The style of {name} was made for an older file of that name, so the file's own class names are used. If its names are right, load it, and save it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The style of {name} was made for an older file, so its own legend is shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table gives cluster {code} two classes, {first} and {second}: keep one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table lists cluster {cell}, which the map does not have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table needs one column of cluster numbers and one of classes, with no title above them and no empty column before them: correct it, or choose “Cluster column” and “Class column”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table of priors has no row for {classes}: give every class a weight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table output has the remaining zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table {name} holds labelled points: choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The template {name} has more than {limit} corners and ends: simplify it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The template {name} has no length: draw it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tiles of this mosaic give one code to different classes: map them with one model or a fixed legend.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tolerance must be more than 0 metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The trained model, to apply to other scenes. It is plain data, and safe to share.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The true class: a name or a code of the map. For a drawn reference sample, the default is its field “label”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The true shape of each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The two layers must both hold lines, or both polygons.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The value that means no label, in place of the one in the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The values that mean clear, such as 0, or 4-6 for Sentinel-2's SCL.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The weakest class is {name}: 0% of it is found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The weakest class is {name}: {found} of it is found, and {right} of what is mapped as it is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The weights of {name} are damaged or incomplete: download them again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The window must be an odd number of pixels from 1 to {limit}, not {side}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The zip or tar file, the folder, or its file MTD_MSIL….xml or …_MTL.txt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {bands} bands of {scene} were reduced to {count} components ({method}), fitted to {trained:,} pixels. The error of restoring the bands was measured on {tested:,} pixels that were kept out of training.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {count} bands of {before} ({bands}) do not match the {other_count} of {after} ({other_bands}): give both the same bands. If only their names differ, set “Match bands” to position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {count} largest classes are drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {shown} largest of {total} are shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are few pixels for so many bands. Cross-validation chose C = {cost:g} and gamma = {gamma:.3g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are mask values but no mask: choose one, or clear them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are more than {limit:,} dates: make a composite of each year first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no labels: choose training ROIs and a field, or a training raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are too few different pixels for the number of bands, so the pooled covariance was shrunk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are too many classes for a support vector machine: merge some, or use a forest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are {count} transitions, and the limit is {limit}: group them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are {masks} masks for {dates} dates: give one for each, in the same order or with its date in its name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no advice. {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no class map in the project: classify the image first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no class “{name}” with valid pixels: choose from {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no image among the inputs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no layer for the class “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no “{name}”: choose from {options}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is nothing to change: give a recoding, corrections or both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is one band, so its highest value counts as the greenest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is only one date, so nothing can take the place of its clouds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These are the worst {count} pairs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These areas count the map's pixels, errors included. For areas with confidence intervals, draw a reference sample and assess the accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These bands were not downloaded, and are left out: {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These classes cannot be validated, because each has only a single ROI or place to be tested on, or none: {classes}. The accuracy leaves them out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These classes have a single ROI, which cannot be judged: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These classes have no valid pixel and were left out: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These classes have too few different pixels for the number of bands, so their covariance was shrunk: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These files cannot be stacked: they must be on the map, in one CRS ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These files were given more than once, and count as often: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These got no class, and are Unclassified: {clusters}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These maps were clustered separately, so their cluster numbers have nothing in common: give both the same classes with “Label clusters” first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These periods have no image, and are filled from their neighbours: {periods}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These strata have no labelled point, so only bounds can be given: {strata}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These strata have only one labelled point, so standard intervals are undefined: {strata}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These two classes are told apart well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They are drawn at random from all over the scene.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They become nodata, going by the product's own SCL or QA_PIXEL band.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They look farther apart than they are, since the axes were fitted to these very pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This Level-1C product has no cloud mask, so clouds remain. Level-2A has one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is not the map's accuracy, which may be much lower: ROIs are not a random sample of the scene. To publish an accuracy, draw a reference sample from the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This kind of model has no output {name}: skip it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This may be optimistic: the method sees neighbours up to {reach} px away, and these classes had to train on pixels that near to the tested ones: {classes}. Draw their ROIs farther from each other and from those of other classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This may be optimistic: these classes had to train on pixels within {reach} px of the tested ones: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This method finds its own context, so it needs no window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This method fits classes of any shape, so it needs no subclasses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This model is from an earlier Spectravox, and lacks what NOVELTY needs: train it again, or skip that output.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This mosaic joins Sentinel-2 files with and without the offset of 1000: open each product with “Open a satellite product”, and join the results.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This project's panel was saved by a newer Spectravox: update the plugin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This scene was taken at night, so it has no reflectance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Those that may have been made with the reference in view cover {count} of its points, so the accuracy may be overstated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Three bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Three bands from 0 to 1: the probability of the chosen class, the confusion index (the second probability over the first), and the entropy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Three make a picture. More keep more of the bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tick a layer for each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tick the bands, and drag them into order. The stack only points to their files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To install</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To see surfaces instead of points, install scikit-image with Manage packages.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tolerance for lines, in metres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tolerance: how different a pixel may be, and still join the region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too few pixels differ to learn from: check the bands and the nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too many files are open for this system's limit: close some layers, stack the files in one VRT, or raise the limit with “ulimit -n”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training ROIs, or a classified or clustered raster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training an autoencoder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training on {count:,} pixels starts at the error of principal components. The network is kept as it was when it did best on other pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training raster, instead of ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training the autoencoder failed ({detail}), because torch is installed but fails to load: reinstall it, in QGIS with Repair in Manage packages, or choose the method pca.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Training the autoencoder failed ({detail}): check that torch works and that memory is free, or choose the method pca.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Transformed divergence on all bands: 0 is the same, 2 is apart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Transitions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Transitions, unadjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turn to these two classes, and go to the ROIs on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns building pixels into outlines with as many corners as each shape needs. Walls are squared unless the pixels clearly say otherwise. Buildings that touch at a narrow neck are split, and small holes are filled. The polygons are valid and do not overlap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns clusters into named classes. Give ROIs, and each cluster takes the class that covers most of it. Or give a table with a column of cluster numbers and a column of classes. Clusters that get no class become Unclassified.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns components back into bands, with their names, wavelengths and units. They are close to the original, not equal to it. Empty, constant and repeated bands, which were not compressed, do not come back. It needs no torch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns road pixels into a network of centre lines that meet exactly at their junctions, ready for routing. A neuron graph is fitted between the kerbs. It bridges the gaps that trees and cars leave, and drops clutter. Check the lines of low support: they are mostly bridges.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two or three for each class that you expect. For isodata it is a first guess.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two outputs are both named {path}: give each its own name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Typical width in metres (default: estimated)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unadjusted, the two maps differ on {area} ({share}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Uncertainty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unlike the method pca, an autoencoder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unmapped hectares</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unpacking…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Up to {count} of the largest patches become polygons.
Choose their class, or type a new one:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use a model from “Compress bands”, instead of training one now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use one layer for each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the lasso</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use {index}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User's</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>User's accuracy is how often the map is right where it shows a class. Producer's accuracy is how much of a class the map finds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Valid pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation by class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation by class, not the map's accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation matrix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Validation rounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Virtual rasters (*.vrt)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Voxelize the feature space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Voxels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Voxels along each axis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Voxels per axis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wavelength (µm)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weighted order statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weighted pixel statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to do</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where a classifier would divide the space, going by the three axes only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where next?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where the map is wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which bands of the image to use. Empty, constant and repeated bands are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which one was sampled?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole scene</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the fields code, name and area_ha.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the same bands. Its units, grid and CRS may differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without an estimate, the map cannot be compared with guessing one class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Without georeferencing, there is no scale and no north.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write a corrected copy of the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writing a report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writing class surfaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Written with the class map, with a band named after each class. Doubtful pixels then count for less, and objects are found that the map only just missed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own classes for the map. The first row that fits counts, and * means any other class. What is left is stable, or other change.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own priors: a row for every class, with its name or code and its expected share of the scene. The weights need not sum to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own templates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zone name field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a Gaussian with its own covariance for each class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a sheet of neurons drawn through the pixels, which follows where they are dense</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a small neural network that starts from principal components and improves on them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>about {size} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>all others {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>all: one image. year, season or month: a stack with the bands of each period in turn. Seasons start in December, March, June and September.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an entry is missing or wrong: {entry}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>another class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>another plugin turned off GDAL's exceptions: run again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>any class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>area,hectares,zonal,statistics,percent,district</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>auto: as recorded by “Draw a reference sample”, or else none. stratified: at random within each class of this map. random: at random, or on a grid, over the whole map. none: by hand or as convenient, so no area can be estimated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>auto: by name where both sides have class names, else by code, but never by codes that Spectravox made up for names. code: numbers always match the map's codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>auto: by wavelength, else by name, else by position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>auto: by wavelength, else by name, else by position. position: in the order given, whatever their names and wavelengths.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>autoencoder,PCA,dimension reduction,hyperspectral,anomaly,neural network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>autoencoder: training steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>autoencoder: units in a wide layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>band names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>bands: three bands as they are. pca: the scene's principal components. lda: the discriminant axes, which separate the classes best. model: the same, in the features that a saved model sees, with their context. auto: the bands if there are three, else lda with labels, else pca. With auto and model, each pair of classes is measured on the axes that best part it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>best, 88 MB, 3 s/megapixel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cannot tell: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>centre line,network,vectorize,skeleton,SONG,street,river</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change detection,alteration,unsupervised,normalization,radiometric,coregistration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change detection,transition,from-to,loss,gain,deforestation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>clouds,median,medoid,greenest,mosaic,time series,seasons,dates,gap filling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>clusters of any size and slant, each a Gaussian</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>completeness,correctness,quality,IoU,roads,buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>context helps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>corrections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>counted on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>decode,decompress,inverse PCA,autoencoder,denoise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>each pixel's spectrum, texture and surroundings, weighted by how well they do on held-out ROIs, with nothing to tune</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>equal: no class is favoured. proportional: by the number of labelled pixels. auto: estimated from the scene for the method auto, as the training pixels are for forest, svm and knn, and equal for the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>error matrix,confusion,kappa,validation,area estimate,Olofsson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>every pixel belongs in part to every cluster, as the confidence shows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>example,model,workflow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>exit code {code}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>few ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>file names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>float32 is exact, but may be larger than the image. uint16 loses next to nothing, and uint8 is smallest. Both have a scale and an offset, which QGIS applies.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>folder names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>footprint,outline,regularize,vectorize,polygonize,SONG</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>forest: fewest pixels in a leaf</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>forest: trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>green</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>installed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is shorter than its header says</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its own class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>k-means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>knn: neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>layer name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>line: straight. corner: two arms at a right angle. tee: three arms, two of them in line. fork: three evenly spread. cross: four arms. ring: any closed loop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>look alike</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>majority,mode,filter,speckle,generalise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>masked or unmapped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>maximum likelihood on the mean and spread of similar neighbours, which keeps edges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>median: of each band. medoid: the date that is nearest to the others, so that spectra are real. greenest: the date with the highest NDVI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>merge,rename,recode,reclassify,correct,burn,fix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>metadata</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mislabelled,label noise,outlier,check,training,ROI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>near infrared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>needs 2 ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>needs an index</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>netCDF files (*.nc)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not reached: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only a part of it was saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>other pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pair: one for each class before and after. after: stable land, and one for each class that land became, which are few enough to sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pip,dependencies,Python,server</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>polygonize,vectorize,raster to vector,patches,simplify,deliver</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>predict,classify,land cover,svx,batch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>quick, 47 MB, 1 s/megapixel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>red</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>red edge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>right: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>rois: cross-validation that holds out whole ROIs, or patches or blocks of a training raster. pixels: 200 random pixels of each class train and 200 others test, which is optimistic, because neighbouring pixels are near copies of each other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>separability,Jeffries-Matusita,divergence,confusion,ROI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>shortwave infrared 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>shortwave infrared 2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>smooth borders with the widest margin, which suit many bands and few pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>spatial blocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>starts from the given number of clusters, then splits and merges them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>strata whose points were removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stratified,random,points,validation,ground truth,Olofsson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>supervised,fit,signature,classifier,ROI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>supervised,land cover,maximum likelihood,random forest,SVM,ROI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>svm: cost C</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>svm: gamma</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>template,junction,fiducial mark,neuron graph,SONG</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>texture,run length,kurtosis,GLRLM,uniformity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the best linear compression; it needs no torch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the field “label” cannot hold “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file cannot be written</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the given number of compact clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the nearest class mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the nearest class mean to a weighted median of one band; a baseline for wps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the nearest class mean, allowing for one covariance that all classes share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the picture was not saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the point has changed in its file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the smallest angle to a class mean, which ignores brightness and shading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the vote of many decision trees, for classes of any shape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the vote of the most similar training pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>their dates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>their names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>their order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>torch is training on: {device}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>training pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>two kinds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>undefined</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unmapped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unsupervised,k-means,ISODATA,Kohonen,fuzzy,mixture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unsupervised,reclassify,recode,name,table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wavelength</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>whole ROIs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>whole patches of labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wos: tolerance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wrong ROI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wrong: {count:,}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{area} ha</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{before} and {after} have too few valid pixels in common: check the nodata value, the area and the mask.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{classes} classes with a minimum of {minimum} need {needed} points: ask for more points, or lower the minimum.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{cluster} is {name}: {share:.0%} of its {count} labelled pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count:,} points were drawn at random within {classes} classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of the bands are shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file} has a raster named {name}: give the layer another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{first} and {second} are both masks of {date}: keep one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{first} and {second} have only numbers in common, and Spectravox made up these: {classes}. Use class names in both. If the numbers do mean the same, set “Match classes” (MATCH_CLASSES) to code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{first} has the classes {classes}, and {second} has {others}. None match: use the same names, or the same codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{first} to {second}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{folder} cannot be written: check its permissions and the free disk space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{given} is not the pretrained model that this one was trained with, {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{high} has values around {large:.4g}, and {low} around {small:.4g}: bring all the images to one scale, such as reflectance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{index} is computed from {pairs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{index} needs reflectance from 0 to 1, but {band} is about {value:.4g}: open the scene with “Open a satellite product”, or give its bands a scale.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{index} needs {bands}, but sensors differ in what they call {codes}, and that of {name} is unknown: give the band numbers under “Bands for indices” (INDEX_BANDS), as {form}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{index} needs {bands}, of which one is nodata everywhere or marked as bad: give another under “Bands for indices” (INDEX_BANDS), or leave the index out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{index} needs {bands}, which no wavelength or band name of {name} shows: stack what is missing, or give the band numbers under “Bands for indices” (INDEX_BANDS), as {form}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{index} tells {subject} from {other} better than the bands in use: add it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer} has no field “{field}”: choose one of {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer} has no fields: add one for the class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer} has no geometry: give it one column named lon and one named lat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer}, selected features only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{layer}: class field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{map} is a binary mask, and no band of {name} ({bands}) clearly agrees with it: choose the class map that was written with them, and its class under Values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method} borders, from these three axes only. A map uses all bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method} cannot hold {classes} classes of {bands} bands: choose fewer bands, or another method.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method} found {classes} clusters in {pixels:,} sampled pixels of {bands} bands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method}, restored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{method}: {bands} bands in {count} components. On {pixels:,} pixels that were kept out of training, the bands come back with a root mean square error of {rmse:.4g}, and a mean correlation of {correlation:.4f}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} and files like it are no bands, and were left out. To mask clouds with them, give them as masks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be edited in this way: save it as a GeoPackage, and use that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be read: check that the file is complete and undamaged ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be replaced, since it is open or protected: remove its layer from the project and close any other program that has it, or choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} cannot be written: check the free disk space and the folder's permissions, and close any program that has the file open ({detail}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} changed while it was being read: run again once it is complete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} could not be fetched from the Hugging Face Hub: check the name, the connection and the proxy, or give a folder with its files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} declares no nodata, so {code} counts as a class. If it is fill, give it as the nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} does not declare {code} as nodata, but it is taken for that. If it is a class, give it a name, or declare another nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} does not overlap the input: check its CRS, or choose a raster of the same place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} hardly agrees with {map}: check that they are of the same scene, classification and position.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has another size than the input, and one of them is not georeferenced: georeference both, or give them the same size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no CRS, and its pixel size looks like degrees: set its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no CRS, so it has no square metres: set one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no CRS, so it is taken to have the input's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no CRS, so its hectares are undefined: set one to get them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no CRS, so its own units are taken for metres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no band named “{wanted}”, only {bands}: choose the probabilities that were written with this class map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no config.json of a DINOv2 or a ResNet: choose one of those models.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no dark pixels, so its values may hold an offset of {offset:.0f} that it does not declare. Its indices are then too near 0: open the scene with “Open a satellite product”, or give its bands a scale and an offset.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no data band {number}: choose from 1 to {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no date, or only a year, which this period needs: put one in its name or its band's, as in 2020-04-03.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no mask of its date, {date}: add one, or leave that image out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no model.safetensors, and other kinds of weights could run code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no pixel that is valid in all bands: check the nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no pixel with a class: check its nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no place in the CRS of {first}: check both CRSs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no valid labelled pixel, and is not used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no valid pixel inside the area and the mask: check both, and the nodata value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has no valid pixel, so its map is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has several layers or folders ({layers}): choose one, as in “{name}|layername={first}”, or merge them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has the reflectance of {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has the same values everywhere, so it holds nothing but nodata.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has unsaved edits: save them, or choose another output.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has values outside 0 to 1, so it does not hold probabilities.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has {bands} bands, but the model has {count} components: choose the file that it encoded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has {count} bands ({bands}), so it is an image and not a class map: classify it first, with “Classify an image” or “Cluster an image”, and choose the map, which has one band of class codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has {count} bands ({bands}): choose a raster with one band of class codes, or a layer whose paletted style shows the one that you mean. For a mosaic, turn off “Place each input file into a separate band”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has {count} labelled pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has {count} templates: draw from 1 to {limit}, as lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} held a layer of that name, which is kept as {copy}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} held labelled points, which are kept as {copy}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds complex numbers: convert it to amplitude first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds measurements, not classes: if it is an image, classify it first, with “Classify an image” or “Cluster an image”, and choose the map. A class map has whole numbers, and no more than {limit} different ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds measurements: give the range to select under Values, such as 0.5-1. If it is an image, classify it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds more than {limit:,} files: choose the folder of the dates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds several layers ({layers}), which would be lost: choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds several rasters ({parts}): add one as a layer, and choose that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds {count} products: choose the metadata file or the folder of one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is a class map, whose codes have no median: give the images.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is a class map: choose an image, or use “Compare two dates”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is a class map: choose the image that it was made from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is a download, whose own clouds are masked: it is no mask itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is a web map or a virtual layer, not a raster file: export the area that you need to a GeoTIFF, and choose that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is in a format that Spectravox does not write: use {endings}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is incomplete: download it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is neither a folder nor a model on the Hugging Face Hub: check its spelling, as in facebook/dinov2-small.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is no Sentinel-2 or Landsat product, or is incomplete: choose the archive, the folder, or its file MTD_MSIL1C.xml, MTD_MSIL2A.xml or …_MTL.txt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is no map of changed land: choose one from “Detect change in two images”, with 1 for Unchanged and 2 for Changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not a Spectravox model, or is damaged: choose a .svx file saved by Spectravox, or train again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not a binary mask. Under Values, choose from its classes: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not a file of one band: leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not georeferenced, so it has no pixel size: set the resolution to 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not of a Landsat 4 to 9 Collection 2 product with reflective bands: download the scene again from that collection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is only a picture of the components: choose the components themselves.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is unavailable: repair its data source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} lacks these bands, so they are left out of all dates: {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} lies far from {first}: check its CRS, or leave it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} makes class maps: choose a model that was saved by “Compress bands”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} must end in {ending}: no other format is written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} runs on: {device}. New tiles: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} was encoded with another model: choose the one that was saved with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} was made by a newer Spectravox: update the plugin to use it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{needed} = band {number} ({offered})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{old} becomes nodata.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{old} is renamed {new}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{old} is renumbered {new}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{option} would change the values: use DEFLATE, LZW or ZSTD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{origin} has both {first} and {second}, which are the same number: write them alike if they are one class, or else give them different codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{origin} has class codes beyond {limit}: use smaller codes, or names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{origin} has more than {limit} different values, so they are not classes: choose class names or whole-number codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{origin} holds measurements such as {value:g}, not classes: choose class names or whole-number codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{percent}% selected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{purpose} needs Python packages that are missing: install {packages} with Raster &gt; Spectravox &gt; Manage packages, or with “{command}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{purpose} needs Python packages that are missing: run “{command}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{second} has classes that {first} lacks. Check their spelling, or whether they are nodata: {classes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the image is unlike the scenes that the model was trained on, and is likely mapped wrongly: add ROIs there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the image is unlike the scenes that the model was trained on. {cause} To map it all the same, turn off “Check that the scene is alike” (CHECK_SCENE).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the image runs otherwise through the year than the training scenes did: assess the map, or train on this year too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of the stack had no clear view, and was filled in time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} of {name} is taken for fill, and left out: it is {value:.10g} in every band. If it is real land, turn off “Detect undeclared fill” (DETECT_FILL).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share} unexplored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} and {other} have similar spectra, but texture and surroundings part them: keep the automatic classifier, which uses those.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} and {other} have similar spectra, but texture and surroundings part them: use the automatic classifier.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} and {other} overlap, and neither an index nor context helps: merge them if confusing {error:.0%} of their pixels is too much.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} has too few ROIs to be told reliably from {other}: draw more, in other parts of the scene.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} holds two kinds of cover: give the ROIs that look like ROI {id} a class of their own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} holds two kinds of cover: give the one near {x:.7g}, {y:.7g} a class of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} holds two kinds of cover: give the rarer one a class of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} is not drawn in two separate places, so nothing tests how well it is told from {other}: draw more ROIs of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{unit}. Rows are the classes before, and columns after. Change is red.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{item}” is not a number or a range: write the values like 4, 5, 8-10.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” has unreadable letters, because its file is read in another encoding than it was saved in: set the encoding in the layer's properties or its .cpg file, or save it as GeoPackage or CSV UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{option}” is not a creation option: write it like COMPRESS=LZW.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{parameter}” cannot be of the type {kind}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{parameter}” is missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{parameter}” must be a number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{parameter}” must be a whole number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{parameter}” must be at least {limit:.10g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{parameter}” must be at most {limit:.10g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” does not give bands for indices: write them as in red=3, nir=4, with any of {roles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a colour: write it like #2c7f49, or leave it empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{value}” cannot be a class: give a name, or a whole number up to {limit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{x}, {y}” is no place: write coordinates as plain numbers, such as 9.25, 45.1.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
