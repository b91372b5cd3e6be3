# brms with its own back end, rstan, which compiles against the headers of BH and RcppEigen.
channels: [conda-forge, nodefaults]
dependencies:
  - r-brms
  - r-bh
  - r-rcppeigen
  - r-jsonlite
  - cxx-compiler
