#include "game/junqi/table/words.hpp"

#include <algorithm>

#include "game/junqi/board/board_map.hpp"

namespace lianqi::junqi {
namespace {

Message outOf(Seat seat, const Standing& standing) {
    static const Per<Fate, Message, 6> sentences{
        {Message(), Message(), "{} has lost its flag, and is out."_msg,
         "{} has no move left, and is out."_msg, "{} has passed five times, and is out."_msg,
         "{} has resigned."_msg}};
    return sentences[standing.fates[seat]](labelOf(seat));
}

} // namespace

Message labelOf(Seat seat) {
    static const PerSeat<Message> labels{
        {"seat|South"_msg, "seat|East"_msg, "seat|North"_msg, "seat|West"_msg}};
    return labels[seat];
}

Message labelOf(Mode mode) {
    static const Per<Mode, Message, 3> labels{{"Four seats"_msg, "Duel"_msg, "mode|Puzzle"_msg}};
    return labels[mode];
}

Message labelOf(See see, Mode mode) {
    if (mode != Mode::Four) {
        return see == See::All ? "duel|All open"_msg : "duel|Hidden"_msg;
    }
    static const Per<See, Message, 3> labels{{"see|Hidden"_msg, "see|Partners open"_msg, "see|All open"_msg}};
    return labels[see];
}

Message labelOf(BotLevel level) {
    static const Per<BotLevel, Message, 3> labels{{"bot|Easy"_msg, "bot|Normal"_msg, "bot|Hard"_msg}};
    return labels[level];
}

Message labelOf(Fate fate) {
    static const Per<Fate, Message, 6> labels{{Message(), Message(), "fate|Flag taken"_msg,
                                               "fate|No move left"_msg, "fate|Five passes"_msg,
                                               "fate|Resigned"_msg}};
    return labels[fate];
}

Message variantOf(Mode mode, See see) {
    return "pair|{} · {}"_msg(labelOf(mode), labelOf(see, mode));
}

Message roleOf(Seat seat, std::optional<Seat> viewer, Mode mode) {
    if (!viewer) {
        return labelOf(seat);
    }
    // Chinese has a word for each of the two opponents.
    const std::array roles{"role|You"_msg, "next to play|Opponent"_msg,
                           mode == Mode::Duel ? "role|Opponent"_msg : "role|Partner"_msg,
                           "last to play|Opponent"_msg};
    return "pair|{} · {}"_msg(labelOf(seat), roles[placesBetween(*viewer, seat)]);
}

Message newsOf(const View& view) {
    if (view.log.empty()) {
        return {};
    }
    const Entry& entry = view.log.back();
    Message news;
    const auto add = [&](const Message& sentence) {
        news = news.empty() ? sentence : "sentences|{} {}"_msg(news, sentence);
    };
    if (entry.action.kind == Action::Kind::Pass && entry.putOut.empty()) {
        const int passes = view.standing.passes[entry.seat];
        add(entry.seat == view.viewer.seat
                ? "You have used {} of your {} passes."_msg(passes, passLimit)
                : "{} passes: {} of {}."_msg(labelOf(entry.seat), passes, passLimit));
    }
    for (const PieceId flag : entry.flagsShown) {
        if (view.pieces[flag]->station) {
            add("{} has lost its marshal, so its flag is shown."_msg(labelOf(view.pieces[flag]->seat)));
        }
    }
    for (const Seat seat : entry.putOut) {
        add(outOf(seat, view.standing));
    }
    return news;
}

Message verdictOf(const View& view) {
    const Standing& standing = view.standing;
    if (standing.status == Status::Draw) {
        return "A draw"_msg;
    }
    if (view.viewer.seat) {
        return standing.hasWon(*view.viewer.seat) ? "Victory!"_msg : "Defeat"_msg;
    }
    const Seat winner = *std::ranges::find_if(allSeats, [&](Seat seat) { return standing.hasWon(seat); });
    return standing.mode == Mode::Duel ? "{} wins"_msg(labelOf(winner))
                                       : "{} and {} win"_msg(labelOf(winner), titleOf(opposite(winner)));
}

Message endingOf(const View& view) {
    if (!view.log.empty() && view.log.back().action.kind == Action::Kind::Draw) {
        return "The players have agreed to a draw."_msg;
    }
    return view.standing.quietMoves == quietMoveLimit
               ? "{} moves went by without a fight."_msg(quietMoveLimit)
               : newsOf(view);
}

} // namespace lianqi::junqi
