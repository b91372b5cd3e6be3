# What the exported Python script and notebook need. PyTensor brings its own compiler.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pymc=5
  - arviz=0.23
  - nbclient
  - ipykernel
