channels: [conda-forge, nodefaults]
dependencies:
  - jupyterlab=4
  - anywidget
