# The toolchain that builds for the browser. `./run web` puts the libraries in CMAKE_PREFIX_PATH, and emcc on the PATH.
# emcc links, but its Clang compiles: emcc takes longer to start than most files take to compile.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN ON)

if(NOT CMAKE_C_COMPILER)
  execute_process(COMMAND em-config LLVM_ROOT OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND emcc --cflags -sSUPPORT_LONGJMP=wasm OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  # Those are stand-ins for SDL's headers, which would hide the real ones.
  string(REPLACE "-Xclang -iwithsysroot/include/fakesdl" "" CMAKE_C_FLAGS_INIT "${flags}")
  set(CMAKE_C_COMPILER ${llvm}/clang CACHE FILEPATH "")
  set(CMAKE_AR ${llvm}/llvm-ar CACHE FILEPATH "")
  set(CMAKE_RANLIB ${llvm}/llvm-ranlib CACHE FILEPATH "")
endif()
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_LINK_EXECUTABLE "emcc -sSUPPORT_LONGJMP=wasm <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
