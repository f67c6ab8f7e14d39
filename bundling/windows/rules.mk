# `make windows` and `make try-windows`, on Debian. The Makefile includes this.
WIN := build/windows
WIN_PYTHON := $(WIN)/python
WIN_PACKAGES := $(WIN_PYTHON)/Lib/site-packages
WIN_CC := x86_64-w64-mingw32-gcc
WIN_LIBRARIES := $(patsubst tests/libraries/%.c,$(WIN)/libraries/%.dll,$(wildcard tests/libraries/*.c))
CHECKERBOARD := $(WIN)/CheckerBoard
WITH_WINE := sh bundling/windows/with-wine
INSTALLER := dist/kingfisher-$(VERSION)-windows-setup.exe
PACKAGE_FILES := $(shell find kingfisher resources -type f ! -name '*.pyc' ! -name '*.so')

.PHONY: windows try-windows try-windows-installer try-windows-speed test-windows windows-tools
.DELETE_ON_ERROR:

windows: $(INSTALLER)

try-windows: try-windows-installer test-windows try-windows-speed

try-windows-installer: $(INSTALLER) $(WIN_LIBRARIES) $(CHECKERBOARD)/engines/bookworm.dll \
		$(WIN)/jackdaw.dll | build $(VENV)/extra-test
	PYTHONPATH=tests $(BIN)/python -m canal.friends.beside $(WIN)/friend.json \
		$(WITH_WINE) python3 -B -u bundling/windows/trial.py $(INSTALLER) $(STEPS)

try-windows-speed: build $(WIN)/frozen
	$(BIN)/python bundling/windows/speed.py

test-windows: $(WIN)/installed $(WIN)/prefix-made $(WIN_LIBRARIES)
	$(WITH_WINE) sh bundling/windows/run-tests $(ARGS)

windows-tools:
	@test "$$(id -u)" = 0 || { echo "This needs root, to run Wine 10 in a chroot." >&2; exit 1; }
	@command -v micromamba >/dev/null || \
		{ echo "This needs micromamba, to fetch Python for Windows." >&2; exit 1; }
	@sh .ci/system-packages windows

# Debian 12's Wine 8 cannot open a Qt window, so Debian 13's lives in a folder of its own.
$(WIN)/debian-made: | windows-tools
	@test -n "$(DEBIAN_MIRROR)" || \
		{ echo "apt knows no Debian mirror: name one in DEBIAN_MIRROR." >&2; exit 1; }
	rm -rf $(WIN)/debian && mkdir -p $(WIN)
	debootstrap --variant=minbase trixie $(WIN)/debian $(DEBIAN_MIRROR) >$(WIN)/debootstrap.log
	@touch $@

$(WIN)/wine-made: $(WIN)/debian-made bundling/windows/debian-packages.txt
	$(WITH_WINE) apt-get update -qq
	$(WITH_WINE) env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
		$$(grep -v '^#' bundling/windows/debian-packages.txt) >$(WIN)/apt.log
	@touch $@

$(WIN)/prefix-made: $(WIN)/wine-made
	$(WITH_WINE) sh bundling/windows/make-prefix
	@touch $@

# Its own package cache, since the licences are read from there.
$(WIN)/python-made: | windows-tools
	rm -rf $(WIN_PYTHON)
	CONDA_OVERRIDE_WIN=10 CONDA_PKGS_DIRS=$(CURDIR)/$(WIN)/conda micromamba create --quiet --yes \
		--prefix $(CURDIR)/$(WIN_PYTHON) --platform win-64 --override-channels \
		--channel conda-forge python=3.11
	rm -r $(WIN_PYTHON)/lib # pip, in a folder that Windows could not tell from Lib
	@touch $@

$(WIN)/requirements.txt: pyproject.toml bundling/windows/requirements.txt | $(VENV)/created windows-tools
	@mkdir -p $(WIN)
	$(BIN)/python -c "import tomllib; project = tomllib.load(open('pyproject.toml', 'rb'))['project'];\
	extras = project['optional-dependencies'];\
	print(*project['dependencies'], *extras['sound'], *extras['test'], sep='\n')" \
		| cat - bundling/windows/requirements.txt >$@.new
	@cmp -s $@.new $@ || cp $@.new $@

$(WIN)/packages-made: $(WIN)/python-made $(WIN)/requirements.txt
	rm -rf $(WIN_PACKAGES)
	$(BIN)/pip install --quiet --no-compile --platform win_amd64 --python-version 3.11 \
		--only-binary :all: --target $(WIN_PACKAGES) --requirement $(WIN)/requirements.txt
	@touch $@

# GCC cannot align the stack for AVX on Windows, so the assembler must not count on that.
$(WIN)/compiled-made: $(COMPILED_SOURCES) setup.py $(WIN)/python-made | $(VENV)/created
	CC=$(WIN_CC) LDSHARED='$(WIN_CC) -shared -s -static-libgcc' \
	CFLAGS='-DMS_WIN64 -DNDEBUG -fwrapv -Wa,-muse-unaligned-vector-move -I$(WIN_PYTHON)/include' \
	SETUPTOOLS_EXT_SUFFIX=.cp311-win_amd64.pyd $(BIN)/python setup.py --quiet build_ext \
		--build-lib $(WIN)/compiled --build-temp $(WIN)/objects \
		--link-objects $(WIN_PYTHON)/python311.dll
	@touch $@

$(WIN)/installed: $(WIN)/packages-made $(WIN)/compiled-made $(PACKAGE_FILES)
	rm -rf $(WIN_PACKAGES)/kingfisher
	$(BIN)/python setup.py --quiet build_py --build-lib $(WIN_PACKAGES)
	cd $(WIN)/compiled && cp -p --parents -t $(CURDIR)/$(WIN_PACKAGES) \
		$(patsubst %.pyx,%.cp311-win_amd64.pyd,$(filter %.pyx,$(COMPILED_SOURCES)))
	@touch $@

$(WIN)/libraries/%.dll: tests/libraries/%.c | windows-tools
	@mkdir -p $(@D)
	$(WIN_CC) -shared -static-libgcc $< -o $@

$(WIN)/jackdaw.dll: bundling/windows/jackdaw.c | windows-tools
	$(WIN_CC) -shared -static-libgcc $< -o $@

# An engine, laid out as CheckerBoard's installer lays out Cake.
$(CHECKERBOARD)/engines/bookworm.dll: $(wildcard bundling/windows/checkerboard/*.c) \
		tests/libraries/moorhen.c | windows-tools
	@mkdir -p $(@D)
	$(WIN_CC) -shared bundling/windows/checkerboard/tables.c -o $(CHECKERBOARD)/tables.dll
	$(WIN_CC) -shared -static-libgcc bundling/windows/checkerboard/bookworm.c \
		$(CHECKERBOARD)/tables.dll -o $@

$(WIN)/kingfisher.ico: resources/art/kingfisher.svg bundling/windows/icon.py | $(VENV)/installed
	@sh .ci/system-packages qt
	$(BIN)/python bundling/windows/icon.py $< $@

# Without WINEPATH, PyInstaller only warns, and leaves out libraries that Python needs.
$(WIN)/frozen: $(WIN)/installed $(WIN)/prefix-made $(WIN)/kingfisher.ico LICENSE \
		$(QT_NOTICES) $(wildcard bundling/*.*)
	$(WITH_WINE) env WINEPATH=Z:/project/$(WIN_PYTHON)/Library/bin \
		wine $(WIN_PYTHON)/python.exe bundling/freeze.py $(WIN)
	cp /usr/share/doc/mingw-w64-common/copyright $(WIN)/kingfisher/licences/mingw-w64.txt
	cp /usr/share/doc/gcc-mingw-w64-base/copyright $(WIN)/kingfisher/licences/libgcc.txt
	cp /usr/share/doc/nsis-common/copyright $(WIN)/kingfisher/licences/NSIS.txt
	@touch $@

$(INSTALLER): $(WIN)/frozen bundling/windows/installer.nsi
	@mkdir -p dist
	makensis -V2 -WX -NOCD -DVERSION=$(VERSION) -DWORK=$(WIN) -DINSTALLER=$@ \
		bundling/windows/installer.nsi
	@sh bundling/check-size $@ 40
