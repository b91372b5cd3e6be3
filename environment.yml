name: poisson-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Without these two pins the solver pairs Emscripten with a clang or binaryen that cannot link.
  - emscripten=3.1.58=*_5
  - clang-tools=19
  - libboost-headers=1.91
  - eigen=3.4
  - catch2=3
  - cmake
  - ninja
  - cxx-compiler
