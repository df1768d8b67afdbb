// WebKit leaves even a default track off, unless the system asks for subtitles.
for (const { track } of document.querySelectorAll("track")) {
  track.mode = "showing";
}
