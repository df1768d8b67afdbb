#include "codecs/video/h264_syntax.h"

#include <array>
#include <bit>
#include <cstdint>

#include "codecs/bytes.h"
#include "support/failure.h"

namespace reel::h264 {
namespace {

constexpr int lengthWidth = 4;
/// first_mb_in_slice 0, slice_type 5 (P) and pic_parameter_set_id 0, which frame_num follows.
constexpr unsigned sliceOpening = 0b1'00110'1;

/// Packs bits into bytes from the high end, as H.264 does.
class BitWriter {
public:
    void put(unsigned value, int width) {
        for (int bit = width - 1; bit >= 0; --bit, ++count_) {
            if (aligned()) {
                bytes_ += '\0';
            }
            bytes_.back() = static_cast<char>(bytes_.back() | (value >> bit & 1U) << (7 - count_ % 8));
        }
    }
    void putGolomb(unsigned value) { put(value + 1, 2 * static_cast<int>(std::bit_width(value + 1)) - 1); }
    bool aligned() const { return count_ % 8 == 0; }

    /// With the bytes that keep a start code from appearing by accident.
    std::string escaped() const {
        std::string result;
        int zeros = 0;
        for (const char byte : bytes_) {
            if (zeros == 2 && static_cast<std::uint8_t>(byte) <= 3) {
                result += '\3';
                zeros = 0;
            }
            result += byte;
            zeros = byte == 0 ? zeros + 1 : 0;
        }
        return result;
    }

private:
    std::string bytes_;
    unsigned count_ = 0;
};

/// Arithmetic-codes "skipped, and not the last" for all but the last macroblock. Both are the likely
/// symbol, so the interval's low end stays at zero and only its width needs following (H.264, 9.3.4).
void putSkippedMacroblocks(BitWriter& bits, int macroblocks) {
    // rangeTabLPS from state 44, where mb_skip_flag starts at quantiser 51 with cabac_init_idc 2.
    constexpr std::array<std::array<std::uint8_t, 4>, 19> unlikelyWidths{{
        {14, 18, 21, 24}, {14, 17, 20, 23}, {13, 16, 19, 22}, {12, 15, 18, 21}, {12, 14, 17, 20},
        {11, 14, 16, 19}, {11, 13, 15, 18}, {10, 12, 15, 17}, {10, 12, 14, 16}, {9, 11, 13, 15},
        {9, 11, 12, 14},  {8, 10, 12, 14},  {8, 9, 11, 13},   {7, 9, 11, 12},   {7, 9, 10, 12},
        {7, 8, 10, 11},   {6, 8, 9, 11},    {6, 7, 9, 10},    {6, 7, 8, 9},
    }};
    constexpr unsigned endOfSliceWidth = 2;
    unsigned range = 510;
    const auto narrow = [&](unsigned width) {
        range -= width;
        if (range < 256) {
            range *= 2;
            bits.put(0, 1);
        }
    };
    for (int i = 0; i < macroblocks; ++i) {
        if (i > 0) {
            narrow(endOfSliceWidth);
        }
        narrow(unlikelyWidths[std::min<std::size_t>(i, unlikelyWidths.size() - 1)][range >> 6U & 3U]);
    }
    bits.put((range - endOfSliceWidth) | 1U, 9);  // Ends the slice; the last bit is also the stop bit.
}

}  // namespace

std::string configurationRecord(std::string_view sequenceParameters, std::string_view pictureParameters) {
    std::string record = "\1";
    record += sequenceParameters.substr(1, 3);  // Profile, constraints and level.
    record += "\xFF\xE1";                       // Four-byte lengths; one sequence parameter set.
    appendBigEndian(record, sequenceParameters.size(), 2);
    record += sequenceParameters;
    record += '\1';
    appendBigEndian(record, pictureParameters.size(), 2);
    record += pictureParameters;
    appendBigEndian(record, 0xFDF8F800, 4);  // 4:2:0, eight bits, no extensions.
    return record;
}

std::string repeatFrame(int macroblocks) {
    BitWriter bits;
    bits.put(0x41, 8);  // A slice of a reference picture.
    bits.put(sliceOpening, 7);
    bits.put(0, 4);      // frame_num
    bits.put(0, 3);      // The default reference count, list and marking.
    bits.putGolomb(2);   // cabac_init_idc
    bits.putGolomb(49);  // slice_qp_delta +25
    bits.putGolomb(1);   // No deblocking.
    while (!bits.aligned()) {
        bits.put(1, 1);
    }
    putSkippedMacroblocks(bits, macroblocks);

    const std::string unit = bits.escaped();
    std::string frame;
    appendBigEndian(frame, unit.size(), lengthWidth);
    return frame + unit;
}

void renumber(std::string& frame, std::size_t number) {
    // Neither byte can become zero, so the escaping stays right.
    constexpr std::size_t at = lengthWidth + 1;
    const std::uint64_t opening = readBigEndian(std::string_view(frame).substr(at, 2));
    if (opening >> 9U != sliceOpening) {
        throw OutputError("the installed x264 wrote a kind of frame that was not asked for");
    }
    const std::uint64_t renumbered = (opening & ~0x1E0U) | (number % 16) << 5U;
    frame[at] = static_cast<char>(renumbered >> 8U);
    frame[at + 1] = static_cast<char>(renumbered);
}

}  // namespace reel::h264
