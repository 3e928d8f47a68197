#include "server/directory/redis.hpp"

#ifdef ISOSWEEP_HIREDIS
#include <hiredis/hiredis.h>

namespace isosweep::directory {

bool has_redis() { return true; }

Redis::Redis(const RedisUrl& url) {
  constexpr timeval patience{1, 0};
  context_.reset(redisConnectWithTimeout(url.server.host.c_str(), url.server.port, patience), redisFree);
  if (!context_) throw std::bad_alloc();
  if (context_->err != 0 || redisSetTimeout(context_.get(), patience) != REDIS_OK)
    throw std::runtime_error(context_->errstr);
  if (!url.password.empty()) run({"AUTH", url.password});
}

std::string Redis::run(const std::vector<std::string>& words) {
  std::vector<const char*> starts;
  std::vector<std::size_t> sizes;
  for (const std::string& word : words) {
    starts.push_back(word.data());
    sizes.push_back(word.size());
  }
  const std::unique_ptr<void, decltype(&freeReplyObject)> held(
      redisCommandArgv(context_.get(), static_cast<int>(words.size()), starts.data(), sizes.data()), freeReplyObject);
  if (!held) throw std::runtime_error(context_->errstr);
  const auto& reply = *static_cast<const redisReply*>(held.get());
  if (reply.type == REDIS_REPLY_ERROR) throw std::runtime_error(std::string(reply.str, reply.len));
  return reply.type == REDIS_REPLY_STRING ? std::string(reply.str, reply.len) : std::string();
}

}  // namespace isosweep::directory

#else

namespace isosweep::directory {

bool has_redis() { return false; }
Redis::Redis(const RedisUrl& /*url*/) { throw std::runtime_error("this build has no hiredis"); }
std::string Redis::run(const std::vector<std::string>& /*words*/) { return {}; }

}  // namespace isosweep::directory
#endif
