#pragma once

#include "server/rooms/backend.hpp"

namespace isosweep::server {

// One connection to proto::profile_room. It takes a request only once the answer to the last has left.
class ProfileSession final : public RequestHandler {
 public:
  // `on_end` is called when the connection has closed, and must not end this at once.
  ProfileSession(Backend& backend, core::Loop& loop, const Applicant& applicant, const std::string& profile,
                 std::function<void()> on_end);
  ProfileSession(const ProfileSession&) = delete;
  ProfileSession& operator=(const ProfileSession&) = delete;
  ~ProfileSession() override;

  void request(proto::Request request) override;
  void drained() override;
  void disconnected() override { on_end_(); }

 private:
  using Answer = std::variant<proto::Reply, proto::Error>;
  // The device is looked up for each request, since it may have been signed out. Without one, its ids are 0.
  using Job = std::function<Answer(store::Database&, const store::DeviceRecord&)>;
  using Places = std::vector<store::PlayerPlace>;

  void on(const proto::Link& link);
  void on(const proto::ListDevices& list);
  void on(const proto::SignOut& sign_out);
  void on(const proto::Forget& forget);
  void on(const proto::Claim& claim);
  void on(const proto::ListMyRooms& list);
  void on(const proto::ListResults& list);
  void on(const proto::GetResultReplay& get);
  void on(const proto::GetResultIsland& get);
  void on(const proto::GetDailyTable& get);
  void on(const proto::GetDailyReplay& get);
  void on(const proto::PostDaily& post);
  void on(const proto::NameDaily& name);

  // Off the loop, and without delaying any commit.
  void read(core::Executor& executor, Job job);
  // Only for a known device.
  void write(Job job);
  // The same, and then the rooms of the players that the job returns are told.
  void change_players(std::function<Places(store::Database&, const store::DeviceRecord&)> job, PlayerNews tell);
  void answer(Answer answer);

  Backend& backend_;
  StoreTasks tasks_;
  std::shared_ptr<ClientChannel> channel_;
  std::string profile_hash_;
  std::string name_;
  std::function<void()> on_end_;
  bool answering_ = false;
  std::optional<proto::RequestId> id_;  // of the request in hand
  core::TokenBucket<profile_request_rate> requests_;
};

}  // namespace isosweep::server
