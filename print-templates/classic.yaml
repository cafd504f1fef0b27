# A coloured frame, a title bar and one column of text.
# Sizes are in points. A colour is a CSS name, "#rrggbb" in quotes, or `system` for the card's own colour.
name: Classic
sides: flow
type:
  title: 13
  largest: 10
  smallest: 8
  label: 7
  footer: 6
frame:
  width: 7.5
  corner: 4
colors:
  frame: system
  paper: white
  text: "#1c1a18"
  criticalSuccess: "#17663a"
  success: "#4a9d68"
  failure: "#c9822b"
  criticalFailure: "#b23a2a"
watermark: true
back:
  color: system
  emblem: "#ecdfb4"
