// Translates mincc's options into Clang's command line.
#pragma once

#include "Inputs.h"
#include "mincc/CImport/Importer.h"

namespace mincc::driver {

/// \p Installation is the directory that holds `share`.
cimport::ImportOptions makeImportOptions(const Options &Opts, const Inputs &Files,
                                         const std::string &Installation);

} // namespace mincc::driver
