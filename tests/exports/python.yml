# What the exported Python script and notebook need, at Colab's versions. PyTensor brings its own compiler.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pymc=5
  - arviz=0.22
  - nbclient
  - ipykernel
