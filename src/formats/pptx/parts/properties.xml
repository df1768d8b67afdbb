<p:presentationPr {namespaces}/>
