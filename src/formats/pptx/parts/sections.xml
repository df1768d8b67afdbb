<p:extLst>
  <p:ext uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}">
    <p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">{sections}</p14:sectionLst>
  </p:ext>
</p:extLst>
