#pragma once

#include <string>
#include <string_view>

namespace isosweep::server {

std::string make_token();

// SHA-256, in hexadecimal. Enough for a token, which is too long to guess.
std::string quick_hash(std::string_view secret);
// "7KQ2M-X9TFA": 50 bits, in Crockford's Base32.
std::string make_link_code();
// The same however it is typed: in either case, with spaces or without the dash, and with O for 0 or I and L for 1.
std::string link_code_hash(std::string_view code);
// Takes the same time wherever the two differ.
bool same_secret(std::string_view a, std::string_view b);

// Salted scrypt, which takes 8 MiB (32 for a hash from 1.0.0) and a few tenths of a second: never on a room's thread.
std::string hash_password(std::string_view password);
bool password_matches(std::string_view password, std::string_view hash);

}  // namespace isosweep::server
