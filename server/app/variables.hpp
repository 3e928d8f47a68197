#pragma once

#include <optional>
#include <string>
#include <vector>

// The environment's variables, each of which stands for a flag.
namespace isosweep::server_app {

// ISOSWEEP_MAX_TILES for max-tiles.
std::string variable_for(const std::string& flag);

// Nothing if it is unset or empty, or is one that Kubernetes sets for a service.
std::optional<std::string> variable_value(const std::string& name);

// Throws std::runtime_error with a sentence if a variable is within two edits of a known one, whatever its case.
void refuse_misspelt_variables(const std::vector<std::string>& known);

}  // namespace isosweep::server_app
