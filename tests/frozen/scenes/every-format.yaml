puzzle: stones
n: 2
outputs: [mp4, gif, webm, webp, frames, srt, vtt, chapters, pdf, sheet, html, md, gallery]
