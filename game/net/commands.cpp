#include "game/net/commands.hpp"

#include <ostream>

#include <nlohmann/json.hpp>

#include "engine/level/writing.hpp"
#include "game/cli/each_level.hpp"
#include "game/net/guest.hpp"
#include "game/net/host.hpp"
#include "game/net/screens/lobby_screen.hpp"
#include "game/platform/disk.hpp"
#include "game/platform/folders.hpp"
#include "game/screens/window_commands.hpp"

namespace lianqi::net {
namespace {

using cli::Call;

constexpr long long maxThinking = 600'000;

/// A fault in the call itself, as opposed to the file or the network.
class WrongCall : public Error {
public:
    using Error::Error;
};

template <class Read>
auto fromCall(Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw WrongCall(error.message());
    }
}

Places usualPlaces() {
    return {platform::shippedFolder(), platform::userFolder()};
}

/// Whoever started the program may be waiting for the line.
void print(const Call& call, const Message& line) {
    call.out << call.translate(line) << std::endl;
}

std::string textOr(const Call& call, const std::string& option, std::string_view usual) {
    return call.has(option) ? call.options.at(option) : std::string(usual);
}

BotStyle botStyle(const Call& call, BotStyle style) {
    if (call.has("bot")) {
        style.skill = static_cast<Skill>(lookUp(call.options.at("bot"), skillNames, "value"_msg));
    }
    style.thinking = Time(call.number("ms").value_or(style.thinking.count()));
    return style;
}

TablePlan newPlan(const Call& call, const Level& level) {
    if (!call.has("guests")) {
        throw WrongCall("--guests is required, except to resume a table's autosave"_msg);
    }
    const auto guests = static_cast<int>(*call.number("guests"));
    const int seats = contestOf(level.setup->rules().name).seatCount(level, guests);
    if (guests > seats) {
        throw Error("the game has {} seats, too few for {} guests"_msg(seats, guests));
    }
    return {.terms = {.level = level, .seats = seats},
            .invitation = {{std::string(platform::everyAddress), usualPort}, newCode()},
            .guests = guests,
            .awaitsReady = call.has("lobby")};
}

/// The options of the call come before those of a saved table.
TablePlan planOf(const Call& call) {
    const std::string& file = call.files.front();
    std::optional<TablePlan> saved;
    Level level;
    try {
        level = readLevel(cli::readInput(call, file), call.rulebook);
        saved = readTableSave(level);
    } catch (const Error& error) {
        throw error.within(Message::verbatim(file));
    }
    TablePlan plan = saved ? *saved : newPlan(call, level);
    auto& [endpoint, code] = plan.invitation;
    endpoint = {textOr(call, "listen", endpoint.address),
                static_cast<std::uint16_t>(call.number("port").value_or(endpoint.port))};
    code = fromCall([&] { return parseCode(textOr(call, "code", plan.invitation.code)); });
    plan.owner.clear();
    plan.terms.clock = std::chrono::seconds(call.number("clock").value_or(plan.terms.clock.count()));
    plan.terms.bots = botStyle(call, plan.terms.bots);
    plan.terms.paced = false;
    return plan;
}

void printComingsAndGoings(const Call& call, const Room& before, const Room& after) {
    for (int seat = 0; seat < std::ssize(after.chairs); ++seat) {
        const Presence presence = after.chairs[seat].presence;
        if (presence != before.chairs[seat].presence && presence != Presence::Empty) {
            print(call, presenceNews(after, seat));
        }
    }
    if (before.phase != Phase::Playing && after.phase == Phase::Playing) {
        print(call, "The game has begun."_msg);
    }
}

int runHost(const Call& call) {
    TablePlan plan = planOf(call);
    const bool continues = plan.saved && call.files.front() != "-";
    const Path autosave =
        continues ? Path(call.files.front()) : newTableSave(tablesFolder(usualPlaces()) / "no-window");
    std::mutex printing;
    const auto report = [&](const Message& trouble) {
        const std::scoped_lock lock(printing);
        call.err << "lianqi: " << call.translate(trouble) << '\n';
    };
    Host host(std::move(plan), autosave, report, steadyNow());
    for (const Invitation& invitation : invitationsTo(host.invitation())) {
        print(call, "Join with: lianqi join {} --code {}"_msg(invitation.endpoint.name(), invitation.code));
    }
    print(call, "After a crash, resume with: lianqi host {}"_msg(autosave.string()));

    const Table& table = host.table();
    for (Room before = table.room(); table.round() == nullptr || table.phase() == Phase::Playing;) {
        host.wait();
        host.step(steadyNow());
        const std::scoped_lock lock(printing);
        printComingsAndGoings(call, before, table.room());
        before = table.room();
    }
    host.close();
    print(call, table.round()->result(table.room()));
    if (call.has("record")) {
        const std::string record = toText(table.round()->referee().record());
        try {
            platform::writeAtomically(call.options.at("record"), record);
        } catch (const Error&) {
            call.out << record; // The game is not lost with the file.
            throw;
        }
    }
    return cli::Success;
}

int playAsBot(const Call& call, const Invitation& invitation) {
    const platform::Waiter waiter;
    const auto wake = [&] { waiter.wake(); };
    Uplink uplink(invitation, {textOr(call, "name", "")}, usualPlaces(), wake);
    const std::jthread network = runInBackground(uplink);
    Guest guest(uplink);
    std::optional<Bot> bot;
    std::shared_ptr<Follower> played;
    for (bool announced = false;; waiter.wait({}, callInterval)) {
        guest.update(steadyNow());
        if (guest.game() && guest.game()->over()) {
            break;
        }
        if (!guest.ending().empty()) {
            throw Error(guest.ending());
        }
        if (guest.connected() && !announced) {
            print(call, presenceNews(*guest.room(), guest.room()->you));
            guest.setReady(true);
        }
        announced = guest.connected();
        // After a rejoin, the host may never have had the last answer.
        if (std::exchange(played, guest.game()) != guest.game()) {
            bot.emplace(botStyle(call, {}), Pace::Instant, wake);
        }
        if (const auto request = guest.playing() ? bot->step(*played, steadyNow()) : std::nullopt) {
            guest.act(*request);
        }
    }
    uplink.forgetTicket();
    print(call, guest.game()->result(*guest.room()));
    return cli::Success;
}

int runJoin(const Call& call) {
    const Invitation invitation = fromCall([&] {
        return Invitation{parseEndpoint(call.files.front()), parseCode(call.options.at("code"))};
    });
    if (call.has("bot")) {
        return playAsBot(call, invitation);
    }
    bool turnedAway = false;
    runOverHome(call, [&](App& app) {
        if (call.has("name")) {
            app.profile().set(playerName, cleanName(call.options.at("name")));
        }
        app.open<LobbyScreen>(invitation, [&](const Message& why) {
            call.err << "lianqi: " << call.translate(why) << std::endl;
            turnedAway = true;
            app.quit();
        });
    });
    return turnedAway ? cli::Failure : cli::Success;
}

std::function<int(const Call&)> tellingWrongCalls(int (*run)(const Call&)) {
    return [run](const Call& call) -> int {
        try {
            return run(call);
        } catch (const WrongCall& error) {
            call.err << "lianqi: " << call.translate(error.message()) << '\n';
            return cli::WrongCall;
        }
    };
}

} // namespace

void addCommands(cli::Commands& commands) {
    using cli::numberOption;
    constexpr auto text = cli::Option::Kind::Text;
    const cli::Option thinking = numberOption("ms", "A bot's time for a move", 0, maxThinking);
    commands.push_back(
        {"host",
         "Run one game for guests on the network, without a window",
         cli::Command::Files::One,
         {numberOption("guests", "Start when this many are seated; bots take the other seats", 0, maxSeats),
          {"listen", "The address to listen on; by default, all of this computer's", text},
          numberOption("port", "17460 by default; 0 takes any that is free", 0, UINT16_MAX),
          {"code", "The room code, six digits; random by default", text},
          {"lobby", "Wait until the guests are ready, so that they can arrange their armies"},
          numberOption("clock", "Seconds for a move; 30 by default, and 0 for no limit", 0, maxClockSeconds),
          cli::choiceOption("bot", "How well the bots play; normal by default", skillNames),
          thinking,
          {"record", "Write the finished game to this file", text}},
         tellingWrongCalls(runHost)});
    commands.push_back({"join",
                        "Sit down at a friend's table",
                        cli::Command::Files::One,
                        {{.name = "code", .help = "The room code", .kind = text, .required = true},
                         {"name", "The name that the others see", text},
                         cli::choiceOption("bot", "Let a bot play, without a window", skillNames),
                         thinking},
                        tellingWrongCalls(runJoin),
                        "ADDRESS:PORT"});
}

} // namespace lianqi::net
