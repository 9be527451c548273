# shellcheck shell=bash
# Shared by the scripts that set up a Debian machine. It writes only to standard error and reads
# nothing, so the caller's own input and output stay clean.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

run_as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Prints the value of a variable in the CMake cache of build/, or nothing.
read_cache_entry() {
  sed -n "s/^$1:[A-Z]*=//p" "$root/build/CMakeCache.txt" 2>/dev/null || true
}

# Prints the major version of a C++ compiler if it is GCC, or of the libstdc++ that Clang uses.
get_gcc_version() {
  printf '%s\n' '#ifdef __clang__' '#include <version>' _GLIBCXX_RELEASE '#else' __GNUC__ '#endif' |
    "$@" -E -P -x c++ - 2>/dev/null | grep -oE '^[0-9]+' | tail -n 1 || true
}

# Succeeds if the version $1, which may be empty, is $2 or later.
is_version_at_least() {
  printf '%s\n' "$2" "${1:-0}" | sort --check=quiet --version-sort
}

# Fails with instructions unless GCC and CMake are new enough. Debian's packages may not be.
check_toolchain() {
  local compiler gcc_version cmake_version status=0
  compiler=$(read_cache_entry CMAKE_CXX_COMPILER)
  local -a compiler_command=("$compiler")
  [[ $compiler ]] || read -ra compiler_command <<<"${CXX:-c++}"
  gcc_version=$(get_gcc_version "${compiler_command[@]}")
  cmake_version=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p' || true)

  if ! is_version_at_least "$gcc_version" 16; then
    echo "mincc needs GCC 16 or later; '${compiler_command[*]}' is ${gcc_version:+version }${gcc_version:-missing}."
    echo "  Get it from your distribution (g++-16), conda-forge (gxx) or https://gcc.gnu.org/install/."
    echo "  Put it first on the PATH as c++, or name it in CXX${compiler:+, and remove $root/build}."
    status=1
  fi
  if ! is_version_at_least "$cmake_version" 4.4; then
    echo "mincc needs CMake 4.4 or later; 'cmake' is ${cmake_version:+version }${cmake_version:-missing}."
    echo "  Get it from https://cmake.org/download/ or conda-forge (cmake), and put it first on the PATH."
    status=1
  fi
  return "$status"
}

# Takes options for apt, then the names of packages.
is_installable() {
  apt-get install --simulate "$@" &>/dev/null
}

# Debian 12 has LLVM 22 only in its security suite, which a minimal system does not list. This prints
# the machine's list of sources with that suite added, from the same mirror, or fails if it cannot be added.
print_sources_with_security() {
  local mirror
  # shellcheck disable=SC2016 # apt fills in the field.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed 1q)
  [[ $mirror && ! $(apt-get indextargets 'Codename: bookworm-security') ]] || return 1
  cat /etc/apt/sources.list 2>/dev/null || true
  echo "deb ${mirror%/}-security bookworm-security main"
}

# Installs those of the named Debian packages that are missing, if the toolchain can build mincc.
install_packages() {
  check_toolchain || return 1
  # On other systems, CMake says what it cannot find.
  command -v dpkg-query >/dev/null || return 0

  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing missing packages: ${missing[*]}"
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    echo "There is no sudo; install them as root, and run this again."
    return 1
  fi
  run_as_root apt-get update -qq

  local sources options=()
  if ! is_installable "${missing[@]}" && sources=$(print_sources_with_security); then
    echo "LLVM 22 is in the suite bookworm-security. Using that for now; apt's sources stay as they are."
    mkdir -p "$root/build"
    echo "$sources" >"$root/build/sources.list"
    options=(-o "Dir::Etc::SourceList=$root/build/sources.list")
    run_as_root apt-get update -qq "${options[@]}" || true
  fi
  if [[ ${missing[*]} == *-22* ]] && ! is_installable "${options[@]}" "${missing[@]}"; then
    apt-get install --simulate -qq "${options[@]}" "${missing[@]}" || true
    echo "This machine's sources do not have these packages. LLVM 22 is in the main suite of Debian 13"
    echo "and later, and in bookworm-security for Debian 12. For other systems, see docs/installing.md."
    return 1
  fi
  run_as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${options[@]}" "${missing[@]}"
} >&2 </dev/null

# Builds the named Ninja targets in build/, as a release unless that directory is configured already.
build() {
  local llvm
  mapfile -t llvm < <(grep -v '^#' "$root/cmake/llvm-packages.txt")
  install_packages ninja-build python3 g++-multilib lib32z1-dev libgtest-dev "${llvm[@]}"
  [[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset release --log-level=WARNING
  if ! ninja -C "$root/build" -n "$@" | grep -q 'no work to do'; then
    ninja -C "$root/build" "$@"
  fi
} >&2 </dev/null
