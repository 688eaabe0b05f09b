<PAMDataset>
  <PAMRasterBand band="1">
    <Description>Component 1</Description>
    <Histograms>
      <HistItem>
        <HistMin>-1809.034383985731</HistMin>
        <HistMax>1081.859823438856</HistMax>
        <BucketCount>288</BucketCount>
        <IncludeOutOfRange>0</IncludeOutOfRange>
        <Approximate>0</Approximate>
        <HistCounts>2|0|0|0|3|0|1|0|0|2|4|3|3|1|8|5|4|4|7|9|3|5|2|7|4|2|0|2|1|1|1|2|1|1|0|0|0|1|1|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|1|0|0|0|0|2|2|0|4|0|2|1|1|3|3|5|1|4|4|3|3|3|2|3|1|0|0|0|0|2|2|1|1|1|0|4|1|0|5|6|9|8|8|2|8|6|8|5|9|7|1|6|6|9|5|9|5|1|1|2|1|2|1|1|1</HistCounts>
      </HistItem>
    </Histograms>
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">-1804.0328369141</MDI>
      <MDI key="STATISTICS_MAXIMUM">1076.8582763672</MDI>
      <MDI key="STATISTICS_MEAN">42.969635767294</MDI>
      <MDI key="STATISTICS_STDDEV">1147.8605404635</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">97.92</MDI>
    </Metadata>
  </PAMRasterBand>
  <PAMRasterBand band="2">
    <Description>Component 2</Description>
    <Histograms>
      <HistItem>
        <HistMin>-475.5949450069004</HistMin>
        <HistMax>830.058476501041</HistMax>
        <BucketCount>288</BucketCount>
        <IncludeOutOfRange>0</IncludeOutOfRange>
        <Approximate>0</Approximate>
        <HistCounts>1|0|0|0|0|0|0|0|1|0|0|0|0|0|0|0|0|0|0|1|1|1|1|2|0|1|1|2|0|2|2|0|0|2|1|0|6|2|1|3|1|4|3|1|1|3|3|1|2|2|2|2|4|2|4|0|1|2|3|6|2|2|0|3|1|4|2|4|1|1|4|1|3|2|1|2|3|2|2|3|2|4|2|1|3|3|4|3|1|1|1|6|4|6|7|3|4|4|2|8|1|3|4|0|2|2|3|3|2|1|3|5|1|1|2|1|2|0|3|1|0|1|0|1|0|1|0|0|1|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|0|1|2|0|0|2|0|0|1|0|0|1|1|2|0|1|0|0|1|1|1|1|3|1|1|0|2|1|2|1|0|3|2|3|1|1|1|2|0|1|0|0|0|2|0|0|1|1|1|1|0|0|0|0|0|0|0|0|2</HistCounts>
      </HistItem>
    </Histograms>
    <Metadata>
      <MDI key="STATISTICS_MINIMUM">-473.33602905273</MDI>
      <MDI key="STATISTICS_MAXIMUM">827.79956054688</MDI>
      <MDI key="STATISTICS_MEAN">4.1000997512898</MDI>
      <MDI key="STATISTICS_STDDEV">331.19145423503</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">97.92</MDI>
    </Metadata>
  </PAMRasterBand>
</PAMDataset>
