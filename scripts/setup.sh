# shellcheck shell=bash
# What the other scripts share: finding and installing what is missing, and building.
# All of it writes to standard error and leaves standard input alone, so pipes work.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each need is a Debian package and the command, <header>, /file or font:family that shows it is there.
build_needs=(
  'g++ c++' 'cmake cmake' 'ninja-build ninja'
  'libtbb-dev <oneapi/tbb/info.h>' 'libpugixml-dev <pugixml.hpp>' 'libfmt-dev <fmt/core.h>'
  'nlohmann-json3-dev <nlohmann/json.hpp>' 'libcli11-dev <CLI/CLI.hpp>'
  'libcadical-dev <cadical.hpp>' 'libsqlite3-dev <sqlite3.h>'
  'libmicrohttpd-dev <microhttpd.h>' 'libsodium-dev <sodium.h>'
  'libyaml-cpp-dev <yaml-cpp/yaml.h>' 'libzip-dev <zip.h>' 'libpng-dev <png.h>'
  'libjpeg-dev <jpeglib.h>' 'wamerican /usr/share/dict/american-english'
  'libkainjow-mustache-dev <kainjow/mustache.hpp>'
  'pkgconf pkg-config' 'libpango1.0-dev <pango-1.0/pango/pangocairo.h>'
  'fonts-lato font:Lato' 'fonts-symbola font:Symbola'
  'fonts-noto-core font:Noto Sans Thai' 'fonts-noto-cjk font:Noto Sans CJK JP'
)

# What builds the simulated FPGA board.
# shellcheck disable=SC2034 # The scripts use it.
board_needs=('ghdl ghdl' 'ghdl-mcode ghdl-mcode' 'verilator verilator')

is_present() {
  if [[ $1 == '<'* ]]; then
    printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | c++ -x c++ -E - &>/dev/null
  elif [[ $1 == /* ]]; then
    [[ -e $1 ]]
  elif [[ $1 == font:* ]]; then
    fc-list --quiet "${1#font:}" 2>/dev/null
  else
    type -P "$1" >/dev/null
  fi
}

# Installs whichever of its arguments' packages, and of the build's, are missing.
require() {
  local need missing=() as_root=()
  for need in "${build_needs[@]}" "$@"; do
    is_present "${need#* }" || missing+=("${need%% *}")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! type -P apt-get >/dev/null; then
    echo "Please install your system's equivalents of these Debian packages: ${missing[*]}"
    exit 2
  fi
  if ((EUID == 0)); then
    echo "Installing with apt-get: ${missing[*]}"
  elif type -P sudo >/dev/null; then
    echo "Using sudo to install with apt-get: ${missing[*]}"
    as_root=(sudo)
  else
    echo "Please run this as root, then try again: apt-get install ${missing[*]}"
    exit 2
  fi
  # One unreachable source need not stop the install.
  "${as_root[@]}" apt-get -qq update || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" || exit 2
} >&2 </dev/null

# Installs what tests and lints the studio's pages, at the versions in package-lock.json.
require_node_modules() {
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return
  npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund || exit 2
} >&2 </dev/null

# Runs a command while no other script does, as in `scripts/run solve | scripts/run check`.
exclusively() {
  (
    if type -P flock >/dev/null; then flock 9; fi
    "$@"
  ) 9<"$root/CMakeLists.txt"
}

# Usage: build PRESET [CMAKE_OPTION...]. Builds everything, the tests too.
build() {
  cmake -S "$root" --preset "$@" --log-level=WARNING >/dev/null
  (cd "$root" && cmake --build --preset "$1")
} >&2 </dev/null
