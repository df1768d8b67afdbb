#include "encode/sound.h"

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "encode/media_error.h"
#include "media/decode.h"
#include "media/tones.h"
#include "sample_clip.h"
#include "support/scratch_folder.h"

namespace reel::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::filesystem::path dataFile(const std::string& name) {
    return std::filesystem::path(ENCODE_DATA) / name;
}

auto at(double seconds) {
    return DoubleNear(seconds, 0.002);
}

class Soundtrack : public ::testing::TestWithParam<VideoCodec> {
protected:
    DecodedSound heard(const std::vector<PlacedSound>& sounds, int frames) const {
        const VideoSettings settings{.codec = GetParam(), .size = {64, 64}};
        const Chunk soundtrack = encodeSoundtrack(sounds, settings.rate.secondsAt(frames), settings.codec);
        const auto muxer =
            makeVideoMuxer(file, settings, {.soundtrack = Chunk::parse(soundtrack.serialize())});
        muxer->write(encodeShots(*makeVideoEncoder(settings), {settings.size}, everyStep(1, frames)));
        muxer->finish();
        return decodeSound(file);
    }

    ScratchFolder folder;
    std::filesystem::path file = folder / "clip";
};

INSTANTIATE_TEST_SUITE_P(, Soundtrack, ::testing::Values(VideoCodec::h264, VideoCodec::vp9),
                         [](const auto& test) { return test.param == VideoCodec::h264 ? "Aac" : "Opus"; });

TEST_P(Soundtrack, BeepsLandInPlaceAtAnyRateAndChannelCount) {
    const DecodedSound sound =
        heard({{folder.write("late.wav", wavOf({.seconds = 12, .start = 11.5, .rate = 11025})), 3.25},
               {folder.write("file: 녹음 1%.wav", wavOf({.start = 0.1, .rate = 8000})), 0},
               {folder.write("stereo.wav", wavOf({.rate = 96000, .channels = 2})), 1.001},
               {folder.write("surround.wav", wavOf({.rate = 48000, .channels = 6})), 2},
               {folder.write("many.wav", wavOf({.channels = 11})), 4}},
              451);
    EXPECT_EQ(sound.rate, 48000);
    EXPECT_EQ(sound.channels, 2);
    EXPECT_THAT(sound.onsets(), ElementsAre(at(0.1), at(1.001), at(2), at(4), at(14.75)));

    // A decoder may play out the last packet of an MP4, whose header has the exact length.
    const bool mp4 = GetParam() == VideoCodec::h264;
    EXPECT_NEAR(mp4 ? inspectMedia(file).soundSeconds : sound.seconds(), 451 / 30.0, 0.001);
    const DecodeReport report = decodeFrames(
        file, [](const DecodedFrame& frame) { EXPECT_NEAR(frame.start, frame.index / 30.0, 0.001); });
    EXPECT_THAT(report.warnings, ::testing::IsEmpty());
}

TEST_P(Soundtrack, CompressedSourcesKeepTheirTimeAndStayMono) {
    const DecodedSound sound =
        heard({{dataFile("beep.mp3"), 0}, {dataFile("beep.m4a"), 1}, {dataFile("beep.flac"), 2}}, 90);
    EXPECT_EQ(sound.channels, 1);
    EXPECT_THAT(sound.onsets(), ElementsAre(at(0.2), at(1.2), at(2.2)));
}

TEST_P(Soundtrack, MixesOverlapsAndCutsWhatRunsOver) {
    const auto beep = folder.write("beep.wav", wavOf({.seconds = 5, .length = 5}));
    const DecodedSound sound = heard({{beep, 0}, {beep, 0.5}}, 30);
    const auto peakAt = [&](int first) {
        return std::ranges::max(std::span(sound.samples).subspan(first, 480));
    };
    EXPECT_NEAR(peakAt(12'000), 0.5, 0.06);
    EXPECT_NEAR(peakAt(36'000), 1.0, 0.12);
    EXPECT_NEAR(sound.seconds(), 1, 0.022);
}

TEST(Sound, IsMeasuredByWhatItHolds) {
    const ScratchFolder folder;
    const std::string wav = wavOf({.seconds = 2});
    EXPECT_EQ(measureSound(folder.write("named.mp3", wav)), 2);
    EXPECT_NEAR(measureSound(folder.write("half.wav", wav.substr(0, wav.size() / 2))), 1, 0.001);
    EXPECT_THAT(measureSound(dataFile("beep.mp3")), at(0.5));
    EXPECT_THAT(measureSound(dataFile("beep.flac")), at(0.5));
    // Some versions of libav decode the padding in the last packet.
    EXPECT_NEAR(measureSound(dataFile("beep.m4a")), 0.5, 1024 / 22050.0);
}

TEST(Sound, SaysWhyAFileIsUnusableAndPrintsNothing) {
    const ScratchFolder folder;
    const auto refuses = [](const std::filesystem::path& file, const std::string& cause) {
        EXPECT_THAT([&] { measureSound(file); }, ThrowsMessage<MediaError>(HasSubstr(cause))) << file;
    };
    ASSERT_EQ(mkfifo((folder / "pipe.wav").c_str(), 0600), 0);
    ::testing::internal::CaptureStderr();
    refuses(folder / "missing.wav", "No such file");
    refuses(folder.path(), "folder");
    refuses(folder / "pipe.wav", "not an ordinary file");
    refuses(folder.write("empty.wav", ""), "not a WAV");
    refuses(folder.write("text.mp3", "This is not a sound."), "not a WAV");
    refuses(dataFile("corners.jpg"), "not a WAV");
    refuses(folder.write("silent.wav", wavOf({.seconds = 0})), "no sound");
    refuses(folder.write("cut.m4a", contentsOf(dataFile("beep.m4a")).substr(0, 500)), "damaged");
    EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
}

class LoopbackListener {
public:
    LoopbackListener() {
        address_.sin_family = AF_INET;
        address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* address = reinterpret_cast<sockaddr*>(&address_);
        socklen_t size = sizeof address_;
        if (bind(socket_, address, size) != 0 || listen(socket_, 4) != 0 ||
            getsockname(socket_, address, &size) != 0) {
            throw std::runtime_error("cannot listen on loopback");
        }
    }
    ~LoopbackListener() { close(socket_); }
    LoopbackListener(const LoopbackListener&) = delete;
    LoopbackListener& operator=(const LoopbackListener&) = delete;

    std::string url() const {
        return "http://127.0.0.1:" + std::to_string(ntohs(address_.sin_port)) + "/beep.wav";
    }
    bool wasCalled() const {
        pollfd waiting{.fd = socket_, .events = POLLIN};
        return poll(&waiting, 1, 0) > 0;
    }

private:
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address_{};
};

TEST(Sound, OpensNothingButTheFileNamed) {
    const ScratchFolder folder;
    const LoopbackListener listener;
    const std::string beep = folder.write("beep.wav", wavOf({})).string();
    const auto playlistOf = [](const std::string& entry) {
        return "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:1,\n" + entry +
               "\n#EXT-X-ENDLIST\n";
    };
    for (const std::string& list : {playlistOf(listener.url()), playlistOf(beep),
                                    std::string("ffconcat version 1.0\nfile beep.wav\n")}) {
        for (const char* name : {"list.m3u8", "list.wav", "list.mp3"}) {
            EXPECT_THROW(measureSound(folder.write(name, list)), MediaError);
        }
    }
    for (const std::string& name : {listener.url(), "concat:" + beep, "file:" + beep}) {
        EXPECT_THROW(measureSound(name), MediaError);
    }
    EXPECT_FALSE(listener.wasCalled());
}

}  // namespace
}  // namespace reel::testing
