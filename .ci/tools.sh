# Installs the programs that tests and the benchmark need besides Node, and puts them on the PATH.
# Source it as root on Debian, with micromamba at hand. Whatever is there already is left alone.

debian_packages=(chromium chromium-driver firefox-esr webkit2gtk-driver xvfb xauth libreoffice-calc libreoffice-writer fonts-liberation)
# Debian has no irr, geckodriver or actionlint, and its data.table and pandas are too old to be fair peers.
conda_packages=(r-base r-irr r-vcd r-psych r-data.table pandas scikit-learn statsmodels geckodriver actionlint)
conda_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/kappa-calculator/tools

if ! dpkg --status "${debian_packages[@]}" >/dev/null 2>&1; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${debian_packages[@]}" >/dev/null
fi

if ! grep -qsxF "${conda_packages[*]}" "$conda_prefix/installed.txt"; then
  rm -rf "$conda_prefix"
  micromamba create --yes --quiet --prefix "$conda_prefix" --channel conda-forge "${conda_packages[@]}" &&
    echo "${conda_packages[*]}" >"$conda_prefix/installed.txt"
fi

export PATH=$conda_prefix/bin:$PATH
