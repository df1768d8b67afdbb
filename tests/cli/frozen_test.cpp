#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "cli/program.h"

// Replays tests/frozen/transcript.txt: "$ command", then what it printed, then "? status".
namespace reel::testing {
namespace {

using Frozen = Program;

std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// A line of JSON may gain fields; everything else must stay as it was.
void expectStillHolds(const std::string& found, const std::string& promised) {
    if (!promised.starts_with('{')) {
        EXPECT_EQ(found, promised);
        return;
    }
    const nlohmann::json now = nlohmann::json::parse(found).flatten();
    const nlohmann::json then = nlohmann::json::parse(promised).flatten();
    for (const auto& field : then.items()) {
        EXPECT_EQ(now.value(field.key(), nlohmann::json("missing")), field.value()) << field.key();
    }
}

TEST_F(Frozen, VersionOneScenesAndCommandsGiveWhatTheyGave) {
    std::filesystem::copy(checkout() / "tests/frozen/scenes", folder.path());
    int commands = 0;
    std::string command;
    std::vector<std::string> promised;
    for (const std::string& line : linesOf(contentsOf(checkout() / "tests/frozen/transcript.txt"))) {
        if (line.starts_with("$ ")) {
            command = line.substr(2);
            promised.clear();
        } else if (!line.starts_with("? ")) {
            promised.push_back(line);
        } else {
            SCOPED_TRACE(command);
            const Finished finished = shell(command);
            EXPECT_EQ(finished.status, std::stoi(line.substr(2))) << finished.err;
            const std::vector<std::string> found = linesOf(finished.out);
            ASSERT_EQ(found.size(), promised.size());
            for (std::size_t index = 0; index < found.size(); ++index) {
                expectStillHolds(found[index], promised[index]);
            }
            ++commands;
        }
    }
    EXPECT_GE(commands, 20);
}

}  // namespace
}  // namespace reel::testing
