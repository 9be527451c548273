# The files that mincc needs besides its executable, all built by the target mincc-runtime:
#   lib/mincc/<arch>/libmincc-rt.a           linked into users' programs
#   lib/mincc/<arch>/libmincc-rt-threads.a   linked instead into those that may start a thread
#   share/mincc/java/                        the Java library, compiled with users' programs

set(MINCC_ARCHITECTURES x86_64 i386)
set(MINCC_FLAGS_x86_64 -m64)
set(MINCC_FLAGS_i386 -m32 -msse2 -mfpmath=sse)

add_custom_target(mincc-runtime ALL)

# Compiles the files for both architectures, as a part of the library `Name`: an archive, or the
# objects that both archives contain. The flags are the same in every build type, because this code
# runs in users' programs.
function(mincc_add_to_runtime_library Name Kind Definition)
  foreach(Arch ${MINCC_ARCHITECTURES})
    set(Target ${Name}-${Arch})
    if(NOT TARGET ${Target})
      add_library(${Target} ${Kind})
      target_include_directories(${Target} PRIVATE ${PROJECT_SOURCE_DIR}/include)
      target_compile_definitions(${Target} PRIVATE
        NDEBUG _FILE_OFFSET_BITS=64 _TIME_BITS=64 ${Definition})
      target_compile_options(${Target} PRIVATE ${MINCC_WARNINGS} ${MINCC_FLAGS_${Arch}}
        -O2 -g0 -fno-pie -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-stack-protector
        -fno-strict-aliasing -ffunction-sections -fdata-sections -ftls-model=local-exec)
      if(Kind STREQUAL STATIC)
        set_target_properties(${Target} PROPERTIES
          OUTPUT_NAME ${Name} ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/mincc/${Arch})
        target_sources(${Target} PRIVATE $<TARGET_OBJECTS:mincc-rt-common-${Arch}>)
        # Removes the symbols that name source files, which the linker would copy to each program.
        add_custom_command(TARGET ${Target} POST_BUILD VERBATIM
          COMMAND ${CMAKE_STRIP} --strip-debug --enable-deterministic-archives $<TARGET_FILE:${Target}>)
        add_dependencies(mincc-runtime ${Target})
      endif()
    endif()
    target_sources(${Target} PRIVATE ${ARGN})
  endforeach()
endfunction()

# Any directory may call these three with its source files. The first is for those that are the same
# in both archives.
function(mincc_add_runtime_sources)
  mincc_add_to_runtime_library(mincc-rt-common OBJECT "" ${ARGN})
endfunction()

# For the files that only a program with threads links.
function(mincc_add_threaded_runtime_sources)
  mincc_add_to_runtime_library(mincc-rt-threads STATIC MINCC_THREADS=1 ${ARGN})
endfunction()

# For the files that include Core/Thread.h, which are compiled for each archive.
function(mincc_add_thread_aware_runtime_sources)
  mincc_add_to_runtime_library(mincc-rt STATIC MINCC_THREADS=0 ${ARGN})
  mincc_add_threaded_runtime_sources(${ARGN})
endfunction()

# A link rather than a copy: an edit to the library takes effect at once.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/mincc)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/lib/JavaLibrary ${PROJECT_BINARY_DIR}/share/mincc/java SYMBOLIC)

# GCC's support libraries and zlib are installed with the runtime, so users need neither. Clang locates
# them, because it searches each installed GCC, and the one that builds mincc may have none for IA-32.
# zlib is renamed, so that a user's `-lz` still means the system's.
set(MINCC_SUPPORT_LIBRARIES libgcc.a libgcc_eh.a libmincc-z.a)
foreach(Arch ${MINCC_ARCHITECTURES})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/mincc/${Arch})
  foreach(Library ${MINCC_SUPPORT_LIBRARIES})
    string(REPLACE mincc- "" Original ${Library})
    execute_process(
      COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang ${MINCC_FLAGS_${Arch}} -print-file-name=${Original}
      OUTPUT_VARIABLE Path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    if(NOT IS_ABSOLUTE ${Path})
      message(FATAL_ERROR "${Original} for ${Arch} is missing; see docs/installing.md")
    endif()
    file(CREATE_LINK ${Path} ${PROJECT_BINARY_DIR}/lib/mincc/${Arch}/${Library} SYMBOLIC)
  endforeach()
endforeach()
