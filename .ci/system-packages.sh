# Installs those of these Debian or Ubuntu packages that are missing.
install_system_packages() {
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
  fi
}
