---
algebraic:
  white: [Ke6, Ra2, Sd5]
  black: [Kg4, Rd4, Bh7]
stipulation: "h#2"
