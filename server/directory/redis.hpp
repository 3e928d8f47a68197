#pragma once

#include <memory>
#include <stdexcept>
#include <vector>

#include "server/directory/endpoint.hpp"

struct redisContext;

namespace isosweep::directory {

// Whether this build can speak to Redis.
bool has_redis();

// One blocking connection. Each step throws std::runtime_error after a second, and the connection is then of no use.
class Redis {
 public:
  explicit Redis(const RedisUrl& url);

  // The reply, if it is a string.
  std::string run(const std::vector<std::string>& words);

 private:
  std::shared_ptr<redisContext> context_;
};

}  // namespace isosweep::directory
