#include "server/store/address_mark.hpp"

#include <fmt/format.h>

#include <boost/crc.hpp>

namespace isosweep::store {

std::string address_mark(std::string_view address) {
  if (address.empty() || address.starts_with('#')) return std::string(address);
  boost::crc_32_type sum;
  sum.process_bytes(address.data(), address.size());
  return fmt::format("#{:05x}", sum.checksum() & 0xF'FFFFU);
}

}  // namespace isosweep::store
