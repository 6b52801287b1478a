@echo off
rem Double-click to play. The first time, this asks, and then sets La Boca up with uv.
cd /d "%~dp0"
if not exist pyproject.toml echo Unpack the whole ZIP file first, then double-click this again. & pause & exit /b 1
set "UV_UNMANAGED_INSTALL=%CD%\build\uv"
set "PATH=%UV_UNMANAGED_INSTALL%;%PATH%"
rem Hard links fail under OneDrive.
set "UV_LINK_MODE=copy"
if exist build\play goto agreed
choice /c YN /m "La Boca needs to download uv, Python and some libraries, where they are missing. Go on"
if errorlevel 2 exit /b 1
:agreed
where /q uv || echo [1/3] Getting uv...
where /q uv || powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex"
if exist build\play\Scripts\python.exe goto libraries
echo [2/3] Setting up Python...
uv venv --clear --python ">=3.11,<3.14" build\play
:libraries
echo [3/3] Checking the libraries. The first time, this takes a minute or two...
uv pip install --python build\play --requirements requirements.txt && echo Starting La Boca... && build\play\Scripts\python -m app open || pause
