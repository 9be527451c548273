# Runs at install time, and copies the system's licence texts for the components in Licenses.cmake.
# A missing text is an error if MINCC_REQUIRE_LICENSES is set, as it is for packages.

cmake_policy(VERSION 4.4)

# Sets Result to the texts that the system has for File: the copyright file of the Debian package that
# owns it, or else the files in share/licenses/NAME under the nearest prefix, for a NAME in ARGN.
function(mincc_find_licenses Result File)
  file(REAL_PATH "${File}" Path)
  execute_process(COMMAND dpkg-query --search "${Path}" OUTPUT_VARIABLE Owner ERROR_QUIET)
  set(Texts "")
  if(Owner MATCHES "^([a-z0-9.+-]+)[:,]")
    file(GLOB Texts /usr/share/doc/${CMAKE_MATCH_1}/copyright)
  endif()
  while(NOT Texts AND Path MATCHES "^(.*)/[^/]+$")
    set(Path "${CMAKE_MATCH_1}")
    list(TRANSFORM ARGN REPLACE ".+" "${Path}/share/licenses/\\0/*" OUTPUT_VARIABLE Patterns)
    file(GLOB Texts LIST_DIRECTORIES false ${Patterns})
  endwhile()
  set(${Result} "${Texts}" PARENT_SCOPE)
endfunction()

# Sets Result to the files in /usr/share/common-licenses that the Debian copyright file Text cites in
# place of their full text.
function(mincc_find_cited_licenses Result Text)
  file(READ "${Text}" Contents)
  string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" Cited "${Contents}")
  set(${Result} "${Cited}" PARENT_SCOPE)
endfunction()

# Installs the texts for the component Name in Destination/Name.
#   FILES    Its files on this machine, each of which must have a text.
#   ALIASES  Its other names in share/licenses.
#   TEXTS    Instead of FILES, glob patterns for its text. The first match is used.
#   COMMON   Licences in /usr/share/common-licenses that apply too.
function(mincc_copy_licenses Name Destination)
  cmake_parse_arguments(PARSE_ARGV 2 Arg "" "" "FILES;ALIASES;TEXTS;COMMON")
  set(Texts "")
  set(Unlicensed "")
  if(MINCC_LICENSE_DIRECTORY AND IS_DIRECTORY "${MINCC_LICENSE_DIRECTORY}/${Name}")
    file(GLOB Texts LIST_DIRECTORIES false "${MINCC_LICENSE_DIRECTORY}/${Name}/*")
    set(Arg_FILES "")
  endif()
  foreach(Pattern ${Arg_TEXTS})
    if(NOT Texts)
      file(GLOB Texts LIST_DIRECTORIES false "${Pattern}")
      list(SUBLIST Texts 0 1 Texts)
    endif()
  endforeach()
  foreach(File ${Arg_FILES})
    mincc_find_licenses(FileTexts "${File}" ${Name} ${Arg_ALIASES})
    list(APPEND Texts ${FileTexts})
    if(NOT FileTexts)
      set(Unlicensed " (${File})")
    endif()
  endforeach()
  if(Unlicensed OR NOT Texts)
    set(Severity WARNING)
    if(MINCC_REQUIRE_LICENSES)
      set(Severity FATAL_ERROR)
    endif()
    message(${Severity} "No licence text for ${Name}${Unlicensed}. See docs/installing.md.")
  endif()

  foreach(Text ${Texts})
    mincc_find_cited_licenses(Cited "${Text}")
    list(APPEND Texts ${Cited})
  endforeach()
  list(TRANSFORM Arg_COMMON PREPEND /usr/share/common-licenses/)
  list(APPEND Texts ${Arg_COMMON})
  list(REMOVE_DUPLICATES Texts)
  foreach(Text ${Texts})
    if(EXISTS "${Text}")
      # Every Debian package's file has the same name, and many are symbolic links.
      string(REGEX REPLACE "^/usr/share/doc/(.+)/copyright$" "\\1.copyright" CopyName "${Text}")
      cmake_path(GET CopyName FILENAME CopyName)
      file(REAL_PATH "${Text}" Original)
      file(INSTALL DESTINATION "${CMAKE_INSTALL_PREFIX}/${Destination}/${Name}" TYPE FILE
        RENAME "${CopyName}" FILES "${Original}")
    endif()
  endforeach()
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()
