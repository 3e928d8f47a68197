#pragma once

#include "proto/encoded_update.hpp"

namespace isosweep::proto::compact {

void append(std::string& bytes, const Patch& patch);
void append(std::string& bytes, PlayerTile entry);
void append(std::string& bytes, const OverviewPatch& patch);
void append(std::string& bytes, const Score& score);

std::string write_update(const EncodedUpdate& update);

}  // namespace isosweep::proto::compact
