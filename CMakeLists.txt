cmake_minimum_required(VERSION 4.4)
project(poisson_lab CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
option(POISSON_LAB_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

find_path(BOOST_HEADERS boost/random/xoshiro.hpp REQUIRED DOC "The folder that holds boost/ (1.91)")
find_path(EIGEN_HEADERS unsupported/Eigen/FFT PATH_SUFFIXES eigen3 REQUIRED)

file(GLOB CORE_SOURCES CONFIGURE_DEPENDS cpp/*/*.cpp cpp/*/*/*.cpp)
add_library(poisson_core STATIC cpp/analysis.cpp ${CORE_SOURCES})
target_include_directories(poisson_core PUBLIC cpp)
target_include_directories(poisson_core SYSTEM PUBLIC ${BOOST_HEADERS} ${EIGEN_HEADERS})
# Fused multiply-adds would make the draws depend on the processor.
target_compile_options(poisson_core PUBLIC -Wall -Wextra -ffp-contract=off -fno-math-errno)
# Long doubles are emulated in WebAssembly, and Boost's exceptions would bring iostreams with them.
target_compile_definitions(poisson_core PUBLIC
  BOOST_MATH_PROMOTE_DOUBLE_POLICY=false BOOST_MATH_MAX_SERIES_ITERATION_POLICY=100000000 EIGEN_NO_IO)
foreach(kind DOMAIN POLE OVERFLOW EVALUATION ROUNDING)
  target_compile_definitions(poisson_core PUBLIC BOOST_MATH_${kind}_ERROR_POLICY=ignore_error)
endforeach()

if(EMSCRIPTEN)
  target_compile_options(poisson_core PUBLIC -msimd128 -mnontrapping-fptoint -mbulk-memory -fwasm-exceptions -fno-rtti -flto
    -fvisibility=hidden -fvirtual-function-elimination -fno-c++-static-destructors -fno-threadsafe-statics)
  target_compile_definitions(poisson_core PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  # The offline file has a size to keep to. So samplers and inner loops are built for speed, what only arranges their
  # results is built as small as it can be, and the rest is in between.
  file(GLOB HOT_SOURCES cpp/likelihoods/poisson.cpp cpp/likelihoods/negative_binomial.cpp cpp/model/poisson.cpp
    cpp/model/transform.cpp cpp/model/*_cells.cpp cpp/random/*.cpp cpp/math/lanes.cpp cpp/math/sums.cpp cpp/math/survey.cpp
    cpp/posterior/quadrature.cpp cpp/diagnostics/draws.cpp)
  file(GLOB ARRANGING_SOURCES cpp/analysis.cpp cpp/bindings.cpp cpp/views/*.cpp cpp/checks/verdict.cpp cpp/checks/fit.cpp
    cpp/posterior/*.cpp cpp/model/prior.cpp cpp/mcmc/*.cpp cpp/spec/limits.cpp cpp/model/priors/gamma.cpp cpp/math/bins.cpp
    cpp/diagnostics/autocovariance.cpp cpp/regression/*.cpp)
  list(FILTER ARRANGING_SOURCES EXCLUDE REGEX "regression/(target|predictions)|joint_posterior|quadrature")
  target_compile_options(poisson_core PUBLIC -Os)
  set_source_files_properties(${HOT_SOURCES} PROPERTIES COMPILE_OPTIONS -O3)
  set_source_files_properties(${ARRANGING_SOURCES} PROPERTIES COMPILE_OPTIONS -Oz)
  target_link_options(poisson_core PUBLIC -msimd128 -mnontrapping-fptoint -mbulk-memory -fwasm-exceptions)

  add_executable(core cpp/bindings.cpp)
  target_link_libraries(core PRIVATE poisson_core embind)
  target_link_options(core PRIVATE -Wno-version-check --profiling-funcs -flto -fno-rtti -sTEXTDECODER=2 -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=1GB -sMALLOC=emmalloc -sSTACK_SIZE=256KB -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,-Oz,--converge)

  add_executable(declarations cpp/declarations.cpp)
  target_include_directories(declarations PRIVATE cpp)
  target_include_directories(declarations SYSTEM PRIVATE ${BOOST_HEADERS})
  target_compile_options(declarations PRIVATE -O0)
  target_link_options(declarations PRIVATE -O0)
  set_target_properties(declarations PROPERTIES SUFFIX .cjs)
  add_custom_command(TARGET declarations POST_BUILD
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} declarations.cjs > core.d.ts
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} declarations.cjs constants > constants.js)
else()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Poisson Lab needs GCC 16 or later, which environment.yml provides.")
  endif()
  if(POISSON_LAB_SANITIZE)
    target_compile_options(poisson_core PUBLIC -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_definitions(poisson_core PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(poisson_core PUBLIC -fsanitize=address,undefined)
  endif()
  find_package(Catch2 3 REQUIRED)
  file(GLOB TEST_SOURCES CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(core_tests ${TEST_SOURCES})
  target_link_libraries(core_tests PRIVATE poisson_core Catch2::Catch2WithMain)
  enable_testing()
  add_test(NAME core COMMAND core_tests)
endif()
