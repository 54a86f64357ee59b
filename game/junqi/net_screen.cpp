#include "game/junqi/net_screen.hpp"

#include <nlohmann/json.hpp>

#include "engine/level/writing.hpp"
#include "game/junqi/net_news.hpp"
#include "game/junqi/table/words.hpp"
#include "game/platform/disk.hpp"
#include "game/play/play_screen.hpp"

namespace lianqi::junqi {

Message NetScreen::playerAt(Seat seat) const {
    return net::playerAt(room(), chairAt(follower().view().standing, seat));
}

std::optional<double> NetScreen::secondsLeft() const {
    const std::optional<net::Time> deadline = follower().deadline();
    if (!deadline || !visit().guest().playing()) {
        return std::nullopt;
    }
    return std::chrono::duration<double>(*deadline - net::steadyNow()).count();
}

void NetScreen::act(Action action) {
    lastAsked_ = action;
    visit().guest().act(follower().request(action));
}

std::optional<Request> NetScreen::request() const {
    const Standing& standing = follower().view().standing;
    const Seat partner = opposite(follower().seat());
    const bool listens = standing.mode == Mode::Four && standing.isPlaying(partner) &&
                         room().chairs[chairAt(standing, partner)].presence == net::Presence::Empty;
    return listens ? std::optional(follower().asked()) : std::nullopt;
}

void NetScreen::setRequest(Request request) {
    visit().guest().act(Follower::askOfPartner(request));
}

void NetScreen::follow() {
    const bool rejoined = std::exchange(followed_, visit().guest().game()) != visit().guest().game();
    if (rejoined || follower().view().log.size() != table_.view().log.size()) {
        table_.refresh();
        app().redraw();
    }
    table_.update();
    followOffer();
    if (!visit().guest().takeDenial().empty()) {
        say(lastAsked_ == Action::draw() ? "make a move before you offer a draw again"_msg
                                         : "the game has moved on since that was sent"_msg,
            theme::coral.lighter(0.2));
        app().play(ui::Sound::Refuse);
    }
    if (follower().over() && !std::exchange(kept_, true)) {
        keepReplay();
    }
}

void NetScreen::followOffer() {
    const std::vector<Seat>& agreed = follower().agreed();
    if (std::exchange(agreed_, agreed) == agreed) {
        return;
    }
    if (follower().isAskedForDraw()) {
        say("{} offers a draw. Everyone must agree."_msg(labelOf(agreed.front())), theme::gold);
        app().play(ui::Sound::Hint);
    } else if (!follower().over()) {
        say(agreed.empty() ? "There is no draw. Play on!"_msg
                           : "Waiting for the others to agree to a draw."_msg,
            theme::gold);
    } else {
        say({}, theme::ivory);
    }
}

void NetScreen::answerDraw(bool agree) {
    visit().guest().act(Follower::answerToDraw(agree));
}

void NetScreen::drawTable(ui::Ui& ui) {
    drawHeader(ui, table_.overline(), table_.heading(), TableView::headingWidth(ui));
    table_.draw(ui, follower().seat(), tableButtons());
}

Level NetScreen::replay() const {
    Level level = *follower().replay();
    const Message title = "pair|{} · {}"_msg("With friends"_msg, table_.overline());
    level.title = {title.english(), Translator(Language::Chinese)(title)};
    return level;
}

void NetScreen::keepReplay() {
    const Path file = app().places().replays() / (uniqueName() + ".json");
    app().scribe().later(file, [file, level = replay()] { platform::writeAtomically(file, toText(level)); });
}

Result NetScreen::result() {
    Result result = table_.result();
    result.buttons = {{.label = "result|Replay"_msg, .key = "V", .action = [this] {
                           openSession(app(), beginSession(replay(), app().places()));
                       }}};
    return result;
}

} // namespace lianqi::junqi
