<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="puzzlereel">
  <a:themeElements>
    <a:clrScheme name="puzzlereel">
      <a:dk1><a:srgbClr val="1B1F27"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="444B58"/></a:dk2>
      <a:lt2><a:srgbClr val="EEF0F4"/></a:lt2>
      <a:accent1><a:srgbClr val="1F5BD0"/></a:accent1>
      <a:accent2><a:srgbClr val="D9730D"/></a:accent2>
      <a:accent3><a:srgbClr val="2E8B57"/></a:accent3>
      <a:accent4><a:srgbClr val="B23A48"/></a:accent4>
      <a:accent5><a:srgbClr val="7A4FBF"/></a:accent5>
      <a:accent6><a:srgbClr val="168A9C"/></a:accent6>
      <a:hlink><a:srgbClr val="1F5BD0"/></a:hlink>
      <a:folHlink><a:srgbClr val="7A4FBF"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="puzzlereel">
      <a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="puzzlereel">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
