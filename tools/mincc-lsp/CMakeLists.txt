mincc_add_executable(mincc-lsp SOURCES mincc-lsp.cpp DEPENDS LSP)
set_property(SOURCE mincc-lsp.cpp PROPERTY COMPILE_DEFINITIONS MINCC_VERSION="${PROJECT_VERSION}")
mincc_install_program(mincc-lsp)
