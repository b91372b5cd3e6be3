channels: [conda-forge, nodefaults]
dependencies:
  - r-brms
  - cmdstan=2
  - r-cmdstanr
  - cxx-compiler
