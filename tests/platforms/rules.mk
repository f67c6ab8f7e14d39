# `make try-arm64` and `make try-msvc`, on Debian for x86-64. The Makefile includes this.
# Each builds every extension again from the C that `make build` wrote, and runs them.
ARM64 := build/arm64
ARM64_DOT := build/arm64-dot
MSVC := build/msvc
MODULES := $(basename $(filter %.pyx,$(COMPILED_SOURCES)))
COMPARE := $(BIN)/python tests/platforms/compare.py

ARM64_CC := aarch64-linux-gnu-gcc -O3 -fwrapv -DNDEBUG -fPIC -shared -I. \
	-I$(ARM64)/python/include/python3.11
ARM64_PYTHON := -L /usr/aarch64-linux-gnu $(ARM64)/python/bin/python3.11

# Clang as Visual Studio 2022, less its own name, with Wine's headers and libraries for Microsoft's.
# What MSVC would refuse is an error.
WINE_HEADERS := /usr/include/wine/wine
WINE_LIBRARIES := /usr/lib/x86_64-linux-gnu/wine/x86_64-windows
AS_MSVC := clang -fms-compatibility-version=19.30 -U__clang__ -O2 -DNDEBUG -I. \
	-include tests/platforms/as_msvc.h -flax-vector-conversions=none \
	-idirafter $(WINE_HEADERS)/msvcrt -idirafter $(WINE_HEADERS)/windows \
	-Werror=gnu -Werror=vla -Werror=pointer-arith -Werror=implicit-function-declaration
# MSVC takes any intrinsic in any function. Clang must be allowed them all for that.
ANY_INTRINSIC := -mavx512bw -mavx512vnni -mbmi -mpopcnt -mxsave -fno-vectorize -fno-slp-vectorize

.PHONY: try-arm64 try-msvc arm64-tools msvc-tools

# A Raspberry Pi 4's processor, and then one with dot products.
try-arm64: $(MODULES:%=$(ARM64)/%.so) $(MODULES:%=$(ARM64_DOT)/%.so) $(ARM64)/packages
	$(call copy_package,$(ARM64))
	$(call copy_package,$(ARM64_DOT))
	$(COMPARE) NEON env PYTHONPATH=$(ARM64):$(ARM64)/packages \
		qemu-aarch64 -cpu cortex-a72 $(ARM64_PYTHON)
	$(COMPARE) NEON env PYTHONPATH=$(ARM64_DOT):$(ARM64)/packages \
		qemu-aarch64 -cpu cortex-a76 $(ARM64_PYTHON)

try-msvc: $(MODULES:%=$(MSVC)/%.pyd) $(MSVC)/packages $(MSVC)/choice
	$(AS_MSVC) --target=aarch64-pc-windows-msvc -fsyntax-only -xc kingfisher/core/network.h
	$(MSVC)/choice
	for processor in Nehalem SandyBridge Haswell Haswell,-xsave Haswell,-bmi1; do \
		printf '%s: ' $$processor; qemu-x86_64 -cpu $$processor,check=off $(MSVC)/choice || exit; \
	done
	$(call copy_package,$(MSVC))
	$(COMPARE) AVX-512 env 'PYTHONPATH=$(MSVC);$(MSVC)/packages' WINEPREFIX=$(CURDIR)/$(MSVC)/prefix \
		WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= \
		WINEPATH=Z:$(CURDIR)/$(MSVC)/python/Library/bin wine $(MSVC)/python/python.exe

arm64-tools msvc-tools: %-tools:
	@command -v micromamba >/dev/null || \
		{ echo "This needs micromamba, to fetch another system's Python." >&2; exit 1; }
	@test $* != msvc || grep -q avx512_vbmi2 /proc/cpuinfo || \
		{ echo "This needs a processor with AVX-512, to run what Clang builds." >&2; exit 1; }
	@sh .ci/system-packages $*

$(ARM64)/%.so: $(VENV)/built | $(ARM64)/python
	@mkdir -p $(@D)
	$(ARM64_CC) build/cython/$*.c -o $@

# Only the modules that evaluate can differ.
$(ARM64_DOT)/%.so: $(ARM64)/%.so
	@mkdir -p $(@D)
	if grep -q kf_network_vector build/cython/$*.c; then \
		$(ARM64_CC) -march=armv8.2-a+dotprod build/cython/$*.c -o $@; else cp $< $@; fi

$(MSVC)/%.pyd: $(VENV)/built | $(MSVC)/python
	@mkdir -p $(@D)
	$(AS_MSVC) --target=x86_64-pc-windows-msvc $(ANY_INTRINSIC) -isystem $(MSVC)/python/include \
		-c build/cython/$*.c -o $(@:.pyd=.obj)
	lld-link /dll /noentry /nodefaultlib /out:$@ $(@:.pyd=.obj) $(MSVC)/python/libs/python311.lib \
		$(patsubst %,$(WINE_LIBRARIES)/lib%.a,ucrtbase kernel32 ntdll)

$(MSVC)/choice: tests/platforms/choice.c kingfisher/core/processor.h | msvc-tools
	@mkdir -p $(@D)
	$(AS_MSVC) --target=x86_64-pc-windows-msvc-elf -mxsave -c $< -o $@.o
	$(CC) -I. $< $@.o -o $@

$(ARM64)/python: | arm64-tools
	CONDA_OVERRIDE_GLIBC=2.36 $(call fetch_python,linux-aarch64)

$(MSVC)/python: | msvc-tools
	CONDA_OVERRIDE_WIN=10 $(call fetch_python,win-64)
	rm -r $@/lib # pip, in a folder that Windows could not tell from Lib

$(ARM64)/packages: pyproject.toml | $(VENV)/created
	$(call fetch_packages,manylinux2014_aarch64)

$(MSVC)/packages: pyproject.toml | $(VENV)/created
	$(call fetch_packages,win_amd64)

fetch_python = micromamba create --quiet --yes --prefix $(CURDIR)/$@ --platform $1 \
	--override-channels --channel conda-forge python=3.11

# All but Qt.
fetch_packages = rm -rf $@ && $(BIN)/python -c "import tomllib; \
	print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" \
	| grep -v PySide6 | $(BIN)/pip install --quiet --no-compile --platform $1 --python-version 3.11 \
	--only-binary :all: --target $@ --requirement /dev/stdin

copy_package = $(BIN)/python setup.py --quiet build_py --build-lib $1
