# Lists the third-party code and data in what is installed. CopyLicenses.cmake finds the licence
# texts at install time, so a package that is added after configuring is seen.

set(MINCC_LICENSE_DIRECTORY "" CACHE PATH
  "Has a subdirectory of licence texts for each component that the system has none for")

set(Programs_DOCUMENTS share/doc/mincc)
set(Development_DOCUMENTS share/doc/libmincc-dev)
foreach(Component Programs Development)
  install(FILES LICENSE RENAME copyright DESTINATION ${${Component}_DOCUMENTS} COMPONENT ${Component})
  install(CODE "set(MINCC_LICENSE_DIRECTORY [[${MINCC_LICENSE_DIRECTORY}]])
    include([[${CMAKE_CURRENT_LIST_DIR}/CopyLicenses.cmake]])" COMPONENT ${Component})
endforeach()

# mincc_install_licenses(NAME [IN_LIBRARIES] ARGUMENTS...) installs the texts for the programs, and
# with IN_LIBRARIES for the static libraries too. ARGUMENTS are those of mincc_copy_licenses.
function(mincc_install_licenses Name)
  cmake_parse_arguments(PARSE_ARGV 1 Arg IN_LIBRARIES "" "")
  list(JOIN Arg_UNPARSED_ARGUMENTS "]] [[" Arguments)
  set(Components Programs)
  if(Arg_IN_LIBRARIES)
    list(APPEND Components Development)
  endif()
  foreach(Component ${Components})
    install(CODE "mincc_copy_licenses(${Name} ${${Component}_DOCUMENTS}/licenses [[${Arguments}]])"
      COMPONENT ${Component})
  endforeach()
endfunction()

# The files of the host toolchain that are linked into the programs.
foreach(File libstdc++.a libgcc.a crt1.o)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${File}
    OUTPUT_VARIABLE Host_${File} OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
list(TRANSFORM MINCC_ARCHITECTURES REPLACE ".+" "${PROJECT_BINARY_DIR}/lib/mincc/\\0/libgcc.a"
  OUTPUT_VARIABLE TargetLibraries)

# LLVM's regular expressions are under the University of California's BSD licence.
mincc_install_licenses(llvm IN_LIBRARIES FILES $<TARGET_FILE:LLVMSupport> COMMON BSD)
mincc_install_licenses(lld IN_LIBRARIES FILES $<TARGET_FILE:lldELF>)
mincc_install_licenses(clang IN_LIBRARIES FILES $<TARGET_FILE:clangBasic>
  ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include/stddef.h)
# The runtime library exception only adds to the GPL, whose text not every GCC comes with.
mincc_install_licenses(libstdc++ IN_LIBRARIES FILES ${Host_libstdc++.a} ALIASES gcc COMMON GPL-3)
mincc_install_licenses(libgcc FILES ${Host_libgcc.a} ${TargetLibraries} ALIASES gcc COMMON GPL-3)
mincc_install_licenses(glibc FILES ${Host_crt1.o})
mincc_install_licenses(zlib FILES ${MINCC_ZLIB})
mincc_install_licenses(zstd FILES ${MINCC_ZSTD} ALIASES libzstd)
# The tables are generated from the Unicode Character Database, so no installed file is their origin.
mincc_install_licenses(unicode IN_LIBRARIES TEXTS /usr/share/doc/unicode-data/copyright
  /usr/share/licenses/unicode-ucd/* /usr/lib/jvm/*/legal/java.base/unicode.md)
