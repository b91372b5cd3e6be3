channels: [conda-forge, nodefaults]
dependencies:
  - cmdstan=2
  - r-cmdstanr
  # Puts conda's compiler on the PATH: the system's cannot link CmdStan's libraries.
  - cxx-compiler
