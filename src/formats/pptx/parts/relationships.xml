<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{links}</Relationships>
