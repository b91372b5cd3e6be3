channels: [conda-forge, nodefaults]
dependencies:
  - jupyter-book=1
  - quarto
  - actionlint
