# shellcheck shell=bash
# Shared by the other scripts: where the checkout is, the Debian packages, and how to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

product_packages=(
    g++ cmake ninja-build pkg-config
    libcairo2-dev libpango1.0-dev libyaml-cpp-dev libcli11-dev libfmt-dev libxxhash-dev nlohmann-json3-dev libmuparser-dev
    libavcodec-dev libavformat-dev libavutil-dev libswresample-dev libswscale-dev libx264-dev libwebp-dev zlib1g-dev
    librsvg2-dev liblcms2-dev libicu-dev libharfbuzz-dev libebur128-dev libzip-dev
    fonts-inter fonts-noto-cjk fonts-jetbrains-mono fonts-lmodern fonts-noto-color-emoji espeak-ng
)
test_packages=(
    libgtest-dev libgmock-dev ffmpeg parallel poppler-utils chromium fonts-dejavu-core python3-jsonschema python3-yaml
    cmark-gfm webp qpdf libopenh264-dev
)

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# Installs those of the given Debian packages that are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. You need the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

install_for_product() {
    install_packages "${product_packages[@]}"
}

install_for_tests() {
    install_packages "${product_packages[@]}" "${test_packages[@]}"
}

# configure FOLDER [CMAKE_OPTION...]: a new folder gets Ninja. CMake cannot change an old one's generator.
configure() {
    local folder=$1
    shift
    [[ -f $folder/CMakeCache.txt ]] || set -- -G Ninja "$@"
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@"
}

# build FOLDER TARGET [CMAKE_OPTION...]: all that it prints goes to standard error.
build() {
    local folder=$1 target=$2
    shift 2
    configure "$folder" "$@" >&2
    cmake --build "$folder" --target "$target" --parallel "$(nproc)" >&2
}

# Builds build/puzzlereel, in silence if it is up to date.
build_program() {
    install_for_product
    local program=$root/build/puzzlereel
    if [[ ! -x $program || -n $(find "$root/src" "$root/CMakeLists.txt" -newer "$program" -print -quit) ]]; then
        build "$root/build" puzzlereel -DCMAKE_BUILD_TYPE=Release
        touch "$program"
    fi
}
