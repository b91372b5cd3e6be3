# The ArviZ that a fresh install brings.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - arviz=1
  - scipy
  - matplotlib-base
