<p14:section name="{name}" id="{{7A1E5C30-52B4-4D6F-9E08-{number:012X}}}">
  <p14:sldIdLst>{slides}</p14:sldIdLst>
</p14:section>
