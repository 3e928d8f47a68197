#include "client/desktop/sound/speaker.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <semaphore>

namespace isosweep::desktop {
namespace {

using namespace std::chrono_literals;
using audio::Sound;

class Speaking : public ::testing::Test {
 protected:
  class FakeDevice : public SoundDevice {
   public:
    explicit FakeDevice(Speaking& test) : test_(test) { ++test_.opened; }
    ~FakeDevice() override { test_.closed.release(); }
    FakeDevice(const FakeDevice&) = delete;
    FakeDevice& operator=(const FakeDevice&) = delete;

    bool play(Sound /*sound*/, int volume) override {
      test_.last_volume = volume;
      return test_.works;
    }

   private:
    Speaking& test_;
  };

  std::atomic<int> opened = 0;
  std::atomic<int> last_volume = 0;
  bool works = true;
  std::counting_semaphore<> closed{0};
  Speaker::Opener open = [this] { return std::make_unique<FakeDevice>(*this); };
};

TEST_F(Speaking, ClosesTheDeviceAfterAQuietSpellAndOpensItAgain) {
  Speaker speaker(open, 1ms);
  for (const int volume : {30, 70}) {
    speaker.play(Sound::flag, volume);
    ASSERT_TRUE(closed.try_acquire_for(30s));
    EXPECT_EQ(last_volume, volume);
  }
  EXPECT_EQ(opened, 2);
}

TEST_F(Speaking, NeverOpensTheDeviceWhenMuted) {
  {
    Speaker speaker(open, 1ms);
    speaker.play(Sound::mine, 0);
    EXPECT_FALSE(closed.try_acquire_for(50ms));
  }
  EXPECT_EQ(opened, 0);
}

TEST_F(Speaking, DoesNotKeepTryingADeviceThatIsAbsent) {
  works = false;
  Speaker speaker(open, 1h);
  speaker.play(Sound::mine, 50);
  ASSERT_TRUE(closed.try_acquire_for(30s));
  speaker.play(Sound::mine, 50);
  EXPECT_FALSE(closed.try_acquire_for(50ms));
  EXPECT_EQ(opened, 1);
}

}  // namespace
}  // namespace isosweep::desktop
