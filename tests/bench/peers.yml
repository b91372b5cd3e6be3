channels: [conda-forge, nodefaults]
dependencies:
  - cmdstan=2
  - cxx-compiler
  - arviz=0.23
  - numpyro
  - numpy
