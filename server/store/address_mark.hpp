#pragma once

#include <string>
#include <string_view>

namespace isosweep::store {

// What quotas that outlast an address go by. It has 20 bits, so thousands of IPv4 addresses share each and it names
// nobody, yet two players seldom do. A mark and an empty text stay as they are.
std::string address_mark(std::string_view address);

}  // namespace isosweep::store
